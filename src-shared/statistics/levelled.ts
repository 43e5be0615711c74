/** Sums of weights differ in their last digits by the order of adding, which must not part two equal openers. */
export const levelled = (figure: number): number => Math.round(figure * 1e10) / 1e10
