import type { LogEntry } from './log';
import type { TurnEntry } from './turn-entry';

/** The alarm in infrastructure/skill-stack.yaml names these too. */
const NAMESPACE = 'HuntTheWumpus';
const FAULTS = { Name: 'faults', Unit: 'Count' };

/** Each is billed, once for every value of a dimension. So the locale and the rest are only logged. */
const OF_A_TURN = [
  { Name: 'milliseconds', Unit: 'Milliseconds' },
  { Name: 'misunderstood', Unit: 'Count' },
  { Name: 'takenBack', Unit: 'Count' },
  { Name: 'unsaved', Unit: 'Count' },
] satisfies { Name: keyof TurnEntry; Unit: string }[];

/** The entry as a line in CloudWatch's embedded metric format. */
export function metricLine(entry: TurnEntry | LogEntry, functionName: string): string {
  const [Metrics, counts] =
    entry.event === 'turn'
      ? [OF_A_TURN, {}]
      : [[FAULTS], { faults: Number(['exception', 'store-fault'].includes(entry.event)) }];
  const _aws = {
    Timestamp: Date.now(),
    CloudWatchMetrics: [{ Namespace: NAMESPACE, Dimensions: [['functionName']], Metrics }],
  };
  return `${JSON.stringify({ ...entry, ...counts, functionName, _aws })}\n`;
}
