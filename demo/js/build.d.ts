/** The build replaces this name with what `describePackage` returns. */
declare const PUBLISHED: {
  elements: Record<
    import("../dist/index.js").GameName,
    { attributes: import("./published.js").AttributeRow[]; events: string[] }
  >;
  languages: string[];
  themes: string[];
};
