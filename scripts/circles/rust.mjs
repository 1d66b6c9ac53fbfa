// Reads which files of a crate name which. cargo-modules would do it, but compiles rust-analyzer to install.

/** Comments, strings and characters, which may hold anything. */
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|r#"[\s\S]*?"#|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/gu;
const USE = /\b(pub(?:\([^)]*\))? )?use ([^;<]+);/g;

/** `a::{b, c::{d, e}}` is three paths. */
function expand(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  const items = (list) => list.split(/\s*,\s*/).filter(Boolean);
  while (group.test(tree))
    tree = tree.replace(group, (_, prefix, list) => items(list.trim()).map((item) => prefix + item));
  return items(tree).map((item) => {
    const [path, alias] = item.split(" as ");
    const segments = path.replace(/::self$/, "").split("::");
    return { segments, name: alias ?? segments.at(-1) };
  });
}

/** A re-export names nothing by itself: it counts where its name is used, in that file or another. */
function parse(file, source) {
  const code = source.replace(NOT_CODE, "").replace(/#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*/, "");
  const uses = [...code.matchAll(USE)].flatMap(([, pub, tree]) => expand(tree).map((use) => ({ ...use, pub })));
  const body = code.replace(USE, "");
  const named = [
    ...uses.filter(({ pub, name }) => !pub || name === "*" || new RegExp(`\\b${name}\\b`).test(body)),
    ...(body.match(/\b\w+(::\w+)+/g) ?? []).flatMap(expand),
  ];
  const path = file.replace(/^src/, "crate").replace(/(\/mod|\/lib)?\.rs$/, "");
  return { file, path, uses, named: named.filter(({ pub, name }) => !(pub && name === "*")) };
}

/**
 * Takes each file's source by its path under `src/`, and gives pairs of a file and one that it names. `manifests` are
 * those of the folders that are crates of their own.
 */
export function rustImports(sources, manifests) {
  const roots = manifests.map((file) => file.replace(/^src(.*)\/Cargo\.toml$/, "crate$1"));
  const parsed = Object.entries(sources).map(([file, source]) => parse(file, source));
  const modules = new Map(parsed.map((module) => [module.path, module]));

  /** The module that defines what a path names, if it is in this crate. */
  function resolve(module, [first, ...rest], isStart = true) {
    if (!module || !first) return module;
    // A crate of its own reaches `game` by the same path as the main one does.
    const crate = roots.find((root) => rest[0] !== "game" && `${module.path}/`.startsWith(`${root}/`)) ?? "crate";
    const next = { crate, self: module.path, super: module.path.replace(/\/\w+$/, "") };
    const path = Object.hasOwn(next, first) ? next[first] : `${module.path}/${first}`;
    if (modules.has(path)) return resolve(modules.get(path), rest, false);
    // Only a path's first segment, or a re-export, can be a name that the module has imported.
    const use = module.uses.find(
      ({ name, segments, pub }) => (isStart || pub) && name === first && segments[0] !== first,
    );
    if (use) return resolve(module, [...use.segments, ...rest]);
    return isStart ? undefined : module;
  }

  return parsed.flatMap((module) =>
    module.named.flatMap(({ segments }) => {
      const target = resolve(module, segments);
      return target ? [[module.file, target.file]] : [];
    }),
  );
}
