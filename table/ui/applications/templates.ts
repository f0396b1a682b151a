import Handlebars from "handlebars";
import { helpers } from "./helpers.ts";

export { Handlebars };
Handlebars.registerHelper(helpers);

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs" aria-label="Tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" {{#if action}}data-action="{{action}}"{{/if}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></button>{{/each}}</footer>`,
};
const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = path in CORE_TEMPLATES ? new Response(CORE_TEMPLATES[path]) : await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = compiled.get(path) ?? compile(path);
  compiled.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
