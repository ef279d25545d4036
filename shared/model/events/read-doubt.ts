import type { ReadOptions } from '../imports/options.ts';
import { type Message, message } from '../../i18n/message.ts';
import { isNotStated, readAlternatives, readFigure, toShare, withoutNoise } from './confidence.ts';
import type { ConfidenceOrigin, LogEvent } from './event.ts';
import { isJsonObject, type Json, excerptOf } from '../../base/json.ts';
import { SLOT } from './keys.ts';
import { type Entry, member, type RecordKeys, spellingIn } from './record-keys.ts';
import { readCaveats, readObject, readText, readTexts, wordReader } from './values.ts';

const CONTEXT_CAVEATS = ['reason', 'required_verification', 'low_confidence_fields'];
const BESIDE_CONFIDENCE = [
  ...[SLOT.caveats, SLOT.low_confidence_fields, SLOT.uncertainty_context],
  ...[SLOT.uncertainty, SLOT.alternatives, SLOT.confidence_origin],
];
const readVia = wordReader<ConfidenceOrigin['via']>([
  'key',
  'alternatives',
  'uncertainty',
  'attribute',
  'output-json',
  'statement',
  'score',
  'logprobs',
]);

function readOrigin(value: Json): ConfidenceOrigin | undefined {
  if (!isJsonObject(value)) return undefined;
  const via = readVia(member(value, 'via') ?? null);
  const where = readText(member(value, 'where'));
  return via && where ? { via, where } : undefined;
}

/** Reads what one record says of how sure it is: confidence, alternatives and caveats. */
export class DoubtReader {
  /** The bare numbers met, from which a source's scale is settled. */
  readonly figures: number[] = [];
  /** Why the record cannot stand. */
  fault: Message | undefined;
  private readonly keys: RecordKeys;
  private readonly scale: ReadOptions['scale'];

  constructor(keys: RecordKeys, scale: ReadOptions['scale']) {
    this.keys = keys;
    this.scale = scale;
  }

  private share(value: Json): number | undefined {
    const figure = readFigure(value);
    if (figure?.bare) this.figures.push(figure.number);
    return figure && toShare(figure, this.scale);
  }

  /** A stated confidence that cannot be read is a fault: to drop it would hide a doubt. */
  private stated(value: Json, key: string): number | undefined {
    const share = this.share(value);
    if (share === undefined && !isNotStated(value)) {
      const values = { key, value: excerptOf(value), scale: this.scale ?? 'unit' };
      const cause = readFigure(value)
        ? 'reading.confidence-range'
        : 'reading.confidence-unreadable';
      this.fault ??= message(cause, values);
    }
    return share;
  }

  agentConfidence(): number | undefined {
    return this.keys.take(SLOT.agent_confidence, (value, { written }) =>
      this.stated(value, written),
    );
  }

  readInto(event: LogEvent): void {
    const { keys } = this;
    const believe = (share: number | undefined, via: ConfidenceOrigin['via'], where: string) => {
      if (share !== undefined && event.confidence === undefined) {
        event.confidence = share;
        event.confidenceOrigin = { via, where };
      }
      return share;
    };

    keys.take(SLOT.confidence, (value, { written }) =>
      believe(this.stated(value, written), 'key', written),
    );
    if (!keys.hasAny(BESIDE_CONFIDENCE)) return;

    let caveats = keys.takeAll(SLOT.caveats, readCaveats);
    let doubted = keys.takeAll(SLOT.low_confidence_fields, readTexts);
    keys.take(SLOT.uncertainty_context, (value, { written }) => {
      const context = readObject(value);
      if (!context) return undefined;
      const overall = member(context, 'overall_confidence');
      if (overall !== undefined && event.confidence === undefined) {
        const where = `${written}.${spellingIn(context, 'overall_confidence')}`;
        believe(this.stated(overall, where), 'key', where);
      }
      const told = CONTEXT_CAVEATS.flatMap(
        (name) => readCaveats(member(context, name) ?? []) ?? [],
      );
      caveats = (caveats ?? []).concat(told);
      doubted = (doubted ?? []).concat(
        readTexts(member(context, 'low_confidence_fields') ?? []) ?? [],
      );
      return context;
    });
    keepIfRicher(keys.first(SLOT.uncertainty_context));
    if (caveats?.length) event.caveats = caveats;
    if (doubted?.length) event.lowConfidenceFields = doubted;

    if (event.confidence === undefined) {
      keys.take(SLOT.uncertainty, (value, { written }) => {
        const share = readFigure(value) && this.stated(value, written);
        return believe(
          share === undefined ? share : withoutNoise(1 - share),
          'uncertainty',
          written,
        );
      });
    }

    keys.take(SLOT.alternatives, (value, { written }) => {
      const alternatives = readAlternatives(value, (share) => this.share(share));
      if (alternatives?.length) {
        event.alternatives = alternatives;
        const top = alternatives.reduce((most, { confidence }) => Math.max(most, confidence), 0);
        believe(top, 'alternatives', written);
      }
      return alternatives;
    });

    if (event.confidenceOrigin) {
      event.confidenceOrigin =
        keys.take(SLOT.confidence_origin, readOrigin) ?? event.confidenceOrigin;
    }
  }
}

/** A context that holds more than we read stays among the unknown keys, to be shown. */
function keepIfRicher(entry: Entry | undefined): void {
  const context = entry && readObject(entry.value);
  if (!context) return;
  const read = ['overall_confidence', ...CONTEXT_CAVEATS].filter((name) =>
    spellingIn(context, name),
  );
  if (Object.keys(context).length > read.length) entry.used = false;
}
