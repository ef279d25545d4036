import type { ImportResult, Rejection } from '../../model/imports/report.ts';
import type { Words } from '../../i18n/words.ts';

export function rejectionJson({ file, line, reason }: Rejection, words: Words) {
  return { file, line, reason: words.say(reason) };
}

/** `import --json`, without its lists of rejections and warnings. Its keys are a public contract. */
export function importJson({ outcome, report }: ImportResult, words: Words) {
  return {
    outcome,
    import_id: outcome === 'unreadable' ? null : report.id,
    tasks: report.tasks,
    laundered_tasks: report.launderedTasks,
    too_large_tasks: report.tooLarge.length,
    events: report.events,
    tool_calls: report.toolCalls,
    calls_with_arguments: report.callsWithArguments,
    calls_with_result: report.callsWithResult,
    passed_over: report.passedOver,
    files: report.files.map((file) => ({
      file: file.name,
      format: file.format ?? null,
      records: file.records,
      repeated: file.repeated,
      rejected: file.rejected,
      skipped: file.skipped,
      failure: file.failure ? words.say(file.failure) : null,
    })),
  };
}
