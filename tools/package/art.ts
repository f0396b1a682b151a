import { createRequire } from "node:module";
import { readData } from "./files.ts";

/** Icons are named `author/icon`, as on game-icons.net. */
interface ArtSource {
  authors: Record<string, string>;
  status: Record<string, string>;
  items: Record<string, string>;
  tokens: Record<string, [icon: string, colour: string, outline?: "square"]>;
}

export interface Drawing {
  path: string;
  svg: string;
  icon: string;
  author: string;
}

const IVORY = "#f6edd8";
const INK = "#1d1914";

function svg(size: number, content: string): string {
  // Foundry needs a width and a height to make a texture of an SVG.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 512 512">${content}</svg>\n`;
}

function centred(shape: string, scale: number, attributes: string): string {
  const margin = Math.round(256 * (1 - scale));
  return `<g transform="translate(${margin} ${margin}) scale(${scale})" ${attributes}>${shape}</g>`;
}

function outlined(shape: string, scale: number, width: number): string {
  const paint = `color="${IVORY}" stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" paint-order="stroke"`;
  return centred(shape, scale, paint);
}

function statusIcon(shape: string): string {
  return svg(128, outlined(shape, 0.94, 28));
}

function itemIcon(shape: string): string {
  return svg(256, `<rect width="512" height="512" rx="56" fill="#3b342b"/>${centred(shape, 0.8, `color="${IVORY}"`)}`);
}

/** An ivory figure on enamel, in a brass ring. */
function token(shape: string, colour: string, isSquare: boolean): string {
  const plate = (radius: number, paint = ""): string =>
    `<rect x="${256 - radius}" y="${256 - radius}" width="${2 * radius}" height="${2 * radius}" rx="${isSquare ? radius - 130 : radius}" ${paint}/>`;
  return svg(
    512,
    `<defs>
<linearGradient id="brass" x2="1" y2="1"><stop stop-color="#f5e2a4"/><stop offset=".5" stop-color="#b98f3f"/><stop offset="1" stop-color="#6b4c1c"/></linearGradient>
<radialGradient id="sheen" cx=".42" cy=".34" r=".72"><stop stop-color="#fff" stop-opacity=".3"/><stop offset=".55" stop-color="#808080" stop-opacity="0"/><stop offset="1" stop-opacity=".55"/></radialGradient>
<clipPath id="face">${plate(214)}</clipPath>
</defs>
${plate(246, `fill="url(#brass)" stroke="${INK}" stroke-width="8"`)}
${plate(216, `fill="${colour}"`)}
${plate(216, `fill="url(#sheen)" stroke="${INK}" stroke-width="7"`)}
<g clip-path="url(#face)"><g transform="translate(${isSquare ? "44 36" : "0 0"})">${outlined(shape, isSquare ? 0.6 : 0.68, 16)}</g></g>`,
  );
}

/** Every picture that `assets/art.yaml` asks for. */
export function drawings(): Drawing[] {
  const art = readData<ArtSource>("assets/art.yaml");
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  function draw(file: string, source: string, frame: (shape: string) => string): Drawing {
    const [folder = "", icon = ""] = source.split("/");
    const [shape, author] = [icons[icon]?.body, art.authors[folder]];
    if (!shape || !author) throw new Error(`assets/art.yaml: ${source} has no such ${shape ? "author" : "icon"}.`);
    return { path: `assets/${file}.svg`, svg: frame(shape), icon, author };
  }
  return [
    ...Object.entries(art.status).map(([name, icon]) => draw(`status/${name}`, icon, statusIcon)),
    ...Object.entries(art.items).map(([name, icon]) => draw(`items/${name}`, icon, itemIcon)),
    ...Object.entries(art.tokens).map(([name, [icon, colour, outline]]) =>
      draw(`tokens/${name}`, icon, (shape) => token(shape, colour, outline === "square")),
    ),
  ];
}

export function credits(art: Drawing[]): string {
  return `# Credits

The pictures below are made from icons of [game-icons.net](https://game-icons.net), used under the
[Creative Commons Attribution 3.0 licence](https://creativecommons.org/licenses/by/3.0/). Footing recolours, scales and
frames them. Whatever is not credited in this file is under the MIT licence in LICENSE.

| File | Icon | Made by |
| --- | --- | --- |
${art.map(({ path, icon, author }) => `| ${path} | ${icon} | ${author} |`).join("\n")}
`;
}
