/** The address of the licences' text. See tools/site/licences.ts. */
declare module "licences:url" {
  const url: string;
  export default url;
}
