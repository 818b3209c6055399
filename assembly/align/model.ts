/** As in src/align/recipes.ts. From the HMM on, each model needs those before it. */
export enum Model {
  Ibm1,
  Ibm2,
  Diagonal,
  Hmm,
  Ibm3,
  Ibm4,
  Ibm5,
}
