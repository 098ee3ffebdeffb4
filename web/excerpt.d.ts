/** A region of a source file, in coloured pieces. See tools/site/excerpts.ts. */
declare module "excerpt:*" {
  const excerpt: { file: string; lines: [kind: string, text: string][][] };
  export default excerpt;
}
