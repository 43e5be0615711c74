// AssemblyScript. What the caller may use.

export { beginChoice, bestGuesses, consider, setUpChoice } from './best'
export { findTileBits, setUpBits } from './bits'
export * from './kernel'
export { scoreOdds } from './odds'
export { fillBytes } from './patterns'
export * from './pool'
export { promising } from './promising'
