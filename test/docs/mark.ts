/** Starts each line of output that a sample's own console.log wrote. */
export const MARK = 'printed by the sample: ';
