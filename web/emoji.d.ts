/** The address of one Fluent emoji, by its name. See tools/site/emoji.ts. */
declare module "emoji:*" {
  const url: string;
  export default url;
}
