// Works out, from the compiler's types, every language key that the source can put together while it runs.
import { resolve } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";

/** Stands for a part of a key that the types do not pin down. */
export const ANYTHING = "*";

/** The functions that put their own start before a key. */
const PREFIXES = { uiText: "ui.", translateUi: "ui." };
/** The functions that label each choice of a list, and where the list and the labels' prefix are among their arguments. */
const CHOICE_LISTS = { choiceField: [3, 4], choiceEntry: [2, 3] };

/** What an object of terms is kept in or returned from, where its type does not say what it is. */
const TERM_HOLDERS = /^(open|secret|pool|\w*terms)$/i;

function* nodesIn(node) {
  yield node;
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* nodesIn(child);
}

const product = (heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail));
const isWithin = (node, outer) => node.pos >= outer.pos && node.end <= outer.end;
const scopeOf = (node) => (is.isParameterDeclaration(node) ? node.parent : node.parent.parent.parent);
const calleeOf = (node) => (is.isCallExpression(node) ? node.expression.text : undefined);

function literalsOf(type) {
  const members = type?.isUnionType() ? type.getTypes() : [type];
  const values = members.flatMap((member) => member?.value ?? []);
  return values.length > 0 ? values.map(String) : [ANYTHING];
}

function keysIn(nodes, checker, sections) {
  const declarationOf = (name) =>
    nodes.findLast(
      (node) =>
        (is.isVariableDeclaration(node) || is.isParameterDeclaration(node)) &&
        node.name.text === name.text &&
        node.end <= name.pos &&
        isWithin(name, scopeOf(node)),
    );

  /** What a parameter is given by the calls in its own file, or by the list that it is mapped over. */
  function argumentsFor(parameter) {
    const { parent: owner } = parameter;
    const list = is.isCallExpression(owner.parent) && owner.parent.expression.expression;
    if (list)
      return owner.parameters[0] === parameter && owner.parent.expression.name?.text === "map" ? itemsOf(list) : [];
    const name = (owner.name ?? owner.parent.name)?.text;
    const calls = nodes.filter((node) => name && calleeOf(node) === name && !isWithin(node, owner));
    return calls.flatMap((call) => call.arguments[owner.parameters.indexOf(parameter)] ?? []).flatMap(valuesOf);
  }

  function valuesOf(node) {
    if (is.isStringLiteral(node)) return [node.text];
    if (is.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(valuesOf);
    if (is.isTemplateExpression(node))
      return node.templateSpans.reduce(
        (heads, span) => product(heads, product(valuesOf(span.expression), [span.literal.text])),
        [node.head.text],
      );
    const typed = literalsOf(checker.getTypeAtLocation(node));
    const declared = typed[0] === ANYTHING && is.isIdentifier(node) && declarationOf(node);
    if (!declared) return typed;
    const values = is.isParameterDeclaration(declared)
      ? argumentsFor(declared)
      : declared.initializer && valuesOf(declared.initializer);
    return values?.length > 0 ? values : typed;
  }

  function itemsOf(list) {
    if (is.isArrayLiteralExpression(list))
      return list.elements.flatMap((item) => (is.isSpreadElement(item) ? itemsOf(item.expression) : valuesOf(item)));
    const type = checker.getTypeAtLocation(list);
    const typed = type.isTypeReference() ? checker.getTypeArguments(type).flatMap(literalsOf) : [ANYTHING];
    const source = typed[0] === ANYTHING && is.isIdentifier(list) && declarationOf(list)?.initializer;
    return source ? itemsOf(source) : typed;
  }

  function isTerms(node) {
    if (checker.getContextualType(node)?.getAliasSymbol()?.name === "Terms") return true;
    let holder = node.parent;
    while (holder && !holder.name && !is.isCallExpression(holder)) holder = holder.parent;
    return TERM_HOLDERS.test(holder?.name?.text ?? "");
  }

  function keysAt(node) {
    const callee = calleeOf(node);
    if (Object.hasOwn(PREFIXES, callee)) return product([PREFIXES[callee]], valuesOf(node.arguments[0]));
    if (Object.hasOwn(CHOICE_LISTS, callee)) {
      const [list, prefix] = CHOICE_LISTS[callee].map((index) => node.arguments[index]);
      return product(product(valuesOf(prefix), ["."]), itemsOf(list));
    }
    if (is.isObjectLiteralExpression(node) && isTerms(node))
      return node.properties.flatMap(({ name }) =>
        name ? product(["term."], is.isComputedPropertyName(name) ? valuesOf(name.expression) : [name.text]) : [],
      );
    if (!is.isTemplateExpression(node) || Object.hasOwn(PREFIXES, calleeOf(node.parent))) return [];
    const head = node.head.text.replace("FOOTING.", "");
    return sections.some((section) => head.startsWith(`${section}.`))
      ? valuesOf(node).map((key) => key.replace("FOOTING.", ""))
      : [];
  }
  return nodes.flatMap(keysAt);
}

/** The keys below `FOOTING.`, each with a file that builds it. `sections` are the names that a key can start with. */
export function builtKeys(files, sections) {
  const api = new API({ cwd: process.cwd() });
  try {
    // Foundry's types say nothing about keys, and are slow to load.
    const options = { strict: true, types: [], allowImportingTsExtensions: true, noEmit: true };
    const program = api.createProgram(
      files.map((file) => resolve(file)),
      options,
    );
    const { checker } = program.getProject();
    const keysOf = (file) => keysIn([...nodesIn(program.getSourceFile(resolve(file)))], checker, sections);
    return new Map(files.flatMap((file) => keysOf(file).map((key) => [key, file])));
  } finally {
    api.close();
  }
}
