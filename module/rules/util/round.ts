/** Takes off the noise of binary fractions, which would tip 10.3 − 7.3 over 3 or round a half down. Never gives −0. */
export function roundFloat(value: number): number {
  return Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 + 0 : value;
}
