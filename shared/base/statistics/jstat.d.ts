/** The package has no types. These are the parts that we use. */
declare module 'jstat' {
  const jStat: {
    beta: { inv(probability: number, alpha: number, beta: number): number };
    studentt: { inv(probability: number, freedom: number): number };
  };
  export default jStat;
}
