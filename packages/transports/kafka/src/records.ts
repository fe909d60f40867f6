// What a fetch gives for one partition, and which of its records are messages.

/** One record, as the client library decodes it. */
export interface KafkaRecord {
  readonly offset: string;
  /** In milliseconds, or -1. */
  readonly timestamp?: string;
  readonly value: Buffer | null;
  /** The marker that ends a transaction. */
  readonly isControlRecord?: boolean;
  /** Records in the formats before 0.11 have none. */
  readonly batchContext?: {
    readonly firstOffset: string;
    readonly lastOffsetDelta: number;
    readonly producerId: string;
    readonly inTransaction: boolean;
  };
}

/** A partition's part of the answer to a fetch. */
export interface Fetched {
  readonly partition: number;
  readonly highWatermark: string;
  readonly abortedTransactions?: readonly { readonly producerId: string; readonly firstOffset: string }[];
  readonly messages: readonly KafkaRecord[];
}

function withoutAborted({ messages, abortedTransactions = [] }: Fetched): readonly KafkaRecord[] {
  if (abortedTransactions.length === 0) return messages;
  const ahead = abortedTransactions.toSorted((a, b) => Number(BigInt(b.firstOffset) - BigInt(a.firstOffset)));
  const aborting = new Set<string | undefined>();
  return messages.filter(({ offset, isControlRecord, batchContext }) => {
    while (ahead.length > 0 && BigInt(ahead.at(-1)!.firstOffset) <= BigInt(offset))
      aborting.add(ahead.pop()!.producerId);
    if (isControlRecord) aborting.delete(batchContext?.producerId);
    return !(batchContext?.inTransaction && aborting.has(batchContext.producerId));
  });
}

/** The records from `position` on that hold a value, and are in no aborted transaction. A fetch gives whole batches. */
export function messagesFrom(fetched: Fetched, position: bigint): KafkaRecord[] {
  const records = withoutAborted(fetched);
  const start = records.findIndex(({ offset }) => BigInt(offset) >= position);
  return start < 0 ? [] : records.filter((record, i) => i >= start && record.value?.length && !record.isControlRecord);
}

/** The offset after the last batch, which compaction may have taken the last records of. */
export function endOf({ messages }: Fetched): bigint | undefined {
  const last = messages.at(-1);
  const batch = last?.batchContext;
  return last && (batch ? BigInt(batch.firstOffset) + BigInt(batch.lastOffsetDelta) : BigInt(last.offset)) + 1n;
}
