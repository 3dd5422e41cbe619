/**
 * How a cell starts if a spreadsheet would run it. An export puts an apostrophe before such a cell and an import
 * takes one off, so text that has an apostrophe there already needs another.
 */
export const FORMULA_START = /^'*[=+\-@＝＋－＠]/;
