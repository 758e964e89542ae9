/** A column that the earlier ones explain this well adds nothing but rounding error. */
const DEPENDENT = 1e-9;

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function addScaled(to: Float64Array, from: Float64Array, scale = 1): void {
  for (let i = 0; i < to.length; i++) to[i] += from[i] * scale;
}

/** A row as its first `length` terms. A column may have several, which add up. */
export interface SparseRow {
  readonly length: number;
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

export interface Fit {
  readonly coefficients: Float64Array;
  /** The variance of one row about the fit. */
  readonly variance: number;
  /** Multiplies by the inverse of XᵀX. */
  solve(vector: Float64Array): Float64Array;
}

/**
 * Ordinary least squares, a row at a time. Written here because the libraries want all rows in memory, and refuse
 * columns that are empty or repeat others, as they are for a player who never flags.
 */
export class LeastSquares {
  readonly #size: number;
  /** XᵀX is this matrix plus its transpose, which halves the work of a row. */
  readonly #products: Float64Array;
  readonly #moments: Float64Array;
  #squares = 0;
  #rows = 0;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#moments = new Float64Array(size);
  }

  /** Adds `count` rows that are the same, given the sum of their results and of the squares of those. */
  add({ length, columns, values }: SparseRow, count: number, total: number, squares: number): void {
    const products = this.#products;
    for (let term = 0; term < length; term++) {
      const x = values[term] * count;
      const row = columns[term] * this.#size;
      this.#moments[columns[term]] += values[term] * total;
      products[row + columns[term]] += (x * values[term]) / 2;
      for (let other = 0; other < term; other++) products[row + columns[other]] += x * values[other];
    }
    this.#squares += squares;
    this.#rows += count;
  }

  /** Columns that are `ignored`, or that earlier ones explain, get a coefficient of 0. */
  fit(ignored: readonly number[] = []): Fit {
    const size = this.#size;
    const products = this.#products;
    const matrix = Array.from({ length: size }, (_, i) =>
      Float64Array.from({ length: size }, (_, j) => products[i * size + j] + products[j * size + i]),
    );
    const diagonal = matrix.map((row, column) => row[column]);
    // Gauss-Jordan elimination in place, which leaves the inverse of the columns that were kept.
    const kept = matrix.map((pivotRow, column) => {
      const pivot = pivotRow[column];
      if (ignored.includes(column) || pivot <= DEPENDENT * (diagonal[column] + 1)) return false;
      pivotRow[column] = 1;
      for (let j = 0; j < size; j++) pivotRow[j] /= pivot;
      for (const row of matrix) {
        if (row === pivotRow) continue;
        const factor = row[column];
        row[column] = 0;
        addScaled(row, pivotRow, -factor);
      }
      return true;
    });
    const solve = (vector: Float64Array) => {
      const known = vector.map((value, column) => (kept[column] ? value : 0));
      return known.map((_, column) => (kept[column] ? dot(matrix[column], known) : 0));
    };
    const coefficients = solve(this.#moments);
    const freedom = this.#rows - kept.filter(Boolean).length;
    const unexplained = Math.max(0, this.#squares - dot(coefficients, this.#moments));
    // A fit with a column for every row is perfect, and says nothing.
    const variance = freedom > 0 ? unexplained / freedom : this.#squares / Math.max(1, this.#rows);
    return { coefficients, variance, solve };
  }
}
