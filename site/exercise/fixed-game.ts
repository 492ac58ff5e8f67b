/** Any of these, given a value, gives everyone one and the same game, whichever day they play. */
export const FIXING_ATTRIBUTES = ['board', 'seed', 'layout', 'deal', 'daily'];
