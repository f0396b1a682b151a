import { parse } from "./dom.ts";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const TAGS = words(`a abbr article aside b blockquote br button caption code datalist dd del details div dl dt em
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input kbd label legend li mark meter nav ol
  optgroup option output p pre progress s section select small span strong sub summary sup table tbody td textarea
  tfoot th thead time tr u ul`);
const ATTRIBUTES = words(`alt autofocus checked class colspan disabled for height hidden href id inert label list max
  min multiple name open placeholder readonly required role rows rowspan scope selected src step style tabindex title
  type value width`);

function isAllowed({ name, value }: Attr): boolean {
  if (name === "href" || name === "src") {
    return URL.canParse(value, location.href) && /^https?:$/.test(new URL(value, location.href).protocol);
  }
  return ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
}

/** Markup cut down to an allow-list, as Foundry does to dialogs, notifications and tooltips. Inline SVG is lost. */
export function clean(markup: string): DocumentFragment {
  const fragment = parse(markup);
  for (const element of fragment.querySelectorAll("*")) {
    if (!TAGS.has(element.localName)) element.remove();
    for (const { name } of [...element.attributes].filter((each) => !isAllowed(each))) element.removeAttribute(name);
  }
  return fragment;
}
