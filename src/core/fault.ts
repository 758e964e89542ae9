export const FAULT_KINDS = ['crash', 'timeout', 'illegal', 'unreadable', 'no-progress'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** What a record keeps of the fault that ended a bot's game. */
export interface RecordedFault {
  readonly kind: FaultKind;
  /** The start of the answer that was turned down, or of the error that was thrown. */
  readonly text?: string;
}
