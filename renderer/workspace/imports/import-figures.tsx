import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { type ImportReport, shareOf } from '../../../shared/model/imports/report.ts';
import { useWords } from '../../core/words.tsx';

type Figure = [label: MessageKey, value: Message, tone?: string];

const number = (count: number) => message('shell.number', { count });

function callFigures({ toolCalls, callsWithArguments, callsWithResult }: ImportReport): Figure[] {
  const calls: Figure = ['report.tool-calls', number(toolCalls)];
  if (toolCalls === 0) return [calls];
  return [
    calls,
    ['report.with-arguments', shareOf(callsWithArguments, toolCalls)],
    ['report.with-result', shareOf(callsWithResult, toolCalls)],
  ];
}

/** None where nothing could be assessed, since “Laundered 0” would read as clean. */
function doubtFigures(report: ImportReport): Figure[] {
  const { launderedTasks, events, eventsWithConfidence, eventsWithEvidence } = report;
  if (launderedTasks + eventsWithConfidence === 0) return [];
  return [
    ['report.laundered', number(launderedTasks), launderedTasks > 0 ? 'laundering' : undefined],
    ['report.with-confidence', shareOf(eventsWithConfidence, events)],
    ['report.with-evidence', shareOf(eventsWithEvidence, events)],
  ];
}

export function ImportFigures({ report }: { report: ImportReport }) {
  const words = useWords();
  const { tasks, events, eventsWithConfidence, sharedTasks } = report;
  const figures: Figure[] = [
    ['report.tasks', number(tasks)],
    ['report.steps', number(events)],
    ...callFigures(report),
    ...doubtFigures(report),
  ];
  return (
    <div className="stack">
      <dl className="report-figures">
        {figures.map(([label, value, tone]) => (
          <div key={label}>
            <dt className="small muted">{words.text(label)}</dt>
            <dd className="figure toned" data-tone={tone}>
              {words.say(value)}
            </dd>
          </div>
        ))}
      </dl>
      {sharedTasks > 0 && (
        <p className="muted">{words.text('report.shared-tasks', { count: sharedTasks })}</p>
      )}
      {events > 0 && eventsWithConfidence === 0 && (
        <p className="muted">{words.text('report.no-confidence')}</p>
      )}
    </div>
  );
}
