/** A quoted command or a flag in a sentence, with the punctuation after it. No line should break inside one. */
export const COMMAND = /((?:"petak [^"]{1,30}"|--[a-z][a-z-]{1,20})[.,]?)/;
/** The most characters that it matches. */
export const LONGEST_COMMAND = 39;
