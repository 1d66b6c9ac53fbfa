// An ESLint rule that refuses any built-in global, property or method that one of the oldest browsers lacks.
//
// It asks TypeScript what each name refers to. eslint-plugin-compat goes by names alone, so it cannot see that
// `list.toSorted()` is an array's method or `node.checkVisibility()` an element's.

import { MDN, browsersWithout } from "./support.mjs";

const { api, javascript, webassembly } = MDN;

/** MDN's entry for one of TypeScript's built-in interfaces or namespaces. */
function entryOf(owner) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Ui|I)nt\d+(Clamped)?Array$|^Float(32|64)Array$/, "TypedArray");
  if (name === "WebAssembly") return webassembly.api;
  return api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name] ?? webassembly.api[name];
}

/** The names of an interface and of all that it extends. */
function ancestry(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ancestry);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name ?? "", ...bases.flatMap(ancestry)];
}

function create(context) {
  const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();
  const builtIn = (symbol) =>
    symbol?.declarations?.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));

  function report(node, feature) {
    const browsers = browsersWithout(feature).join(", ");
    if (browsers) context.report({ node, message: `\`${node.name}\` is missing from ${browsers}.` });
  }

  const globalNamed = (name) => api[name] ?? javascript.builtins[name] ?? api.Window[name];

  function checkMember(object, key) {
    const type = checker.getApparentType(checker.getNonNullableType(getTypeAtLocation(object)));
    const declaration = builtIn(type.getProperty(key.name));
    if (!declaration) return;
    // `URL.canParse` is declared in the type of the variable `URL`. A mixin's member is listed under each interface.
    const isStatic = !declaration.parent.name;
    const owners = [declaration.parent.name?.text ?? object.name ?? object.property?.name ?? "", ...ancestry(type)];
    const keys = isStatic ? [`${key.name}_static`, key.name] : [key.name];
    const features = owners.flatMap((owner) => keys.map((name) => entryOf(owner)?.[name]));
    report(key, features.find(Boolean) ?? (owners.includes("globalThis") ? globalNamed(key.name) : undefined));
  }

  return {
    "MemberExpression[computed=false]": ({ object, property }) => checkMember(object, property),
    "ObjectPattern > Property[computed=false]": ({ parent, key }) => key.name && checkMember(parent, key),
    "Program:exit"() {
      const references = context.sourceCode.scopeManager.scopes.flatMap((scope) => scope.references);
      for (const { identifier, isValueReference, resolved } of references) {
        const isGlobal = isValueReference && !resolved?.defs.length;
        if (isGlobal && builtIn(getSymbolAtLocation(identifier))) report(identifier, globalNamed(identifier.name));
      }
    },
  };
}

export const floor = { rules: { "no-newer-api": { meta: { type: "problem", schema: [] }, create } } };
