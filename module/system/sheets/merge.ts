/**
 * Two people's versions of one text, each a list of paragraphs, as one. What either has written is kept, so a paragraph
 * that both have rewritten stands twice. What only one has touched is as he left it.
 */
export function merged(base: string[], mine: string[], theirs: string[]): string[] {
  const result = mine.filter((block) => !base.includes(block) || theirs.includes(block));
  let at = 0;
  for (const block of theirs) {
    const known = result.indexOf(block, at);
    if (known >= 0) at = known + 1;
    else if (!base.includes(block) && !mine.includes(block)) result.splice(at++, 0, block);
  }
  return result;
}
