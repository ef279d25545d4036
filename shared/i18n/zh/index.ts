import { cliAdvice } from './cli-advice.ts';
import { analysis } from './analysis.ts';
import { calibration } from './calibration.ts';
import { chats } from './chats.ts';
import { cli } from './cli.ts';
import { codingAgents } from './coding-agents.ts';
import { compare } from './compare.ts';
import { conclusions } from './conclusions.ts';
import { conduct } from './conduct.ts';
import { confidence } from './confidence.ts';
import { containers } from './containers.ts';
import { database } from './database.ts';
import { engine } from './engine.ts';
import { explain } from './explain.ts';
import { fields } from './fields.ts';
import { files } from './files.ts';
import { fleet } from './fleet.ts';
import { frameworks } from './frameworks.ts';
import { gates } from './gates.ts';
import { guard } from './guard.ts';
import { host } from './host.ts';
import { hotspots } from './hotspots.ts';
import { imports } from './imports.ts';
import { inspector } from './inspector.ts';
import { keeping } from './keeping.ts';
import { live } from './live.ts';
import { mapping } from './mapping.ts';
import { origin } from './origin.ts';
import { otherFindings } from './other-findings.ts';
import { oversight } from './oversight.ts';
import { reading } from './reading.ts';
import { redaction } from './redaction.ts';
import { proposals } from './proposals.ts';
import { pull } from './pull.ts';
import { repeats } from './repeats.ts';
import { report } from './report.ts';
import { search } from './search.ts';
import { shell } from './shell.ts';
import { spans } from './spans.ts';
import { suspects } from './suspects.ts';
import { task } from './task.ts';
import { taskFile } from './task-file.ts';
import { auditReport } from './audit-report.ts';
import { checks } from './checks.ts';
import { differences } from './differences.ts';
import { pipelineMap } from './pipeline-map.ts';
import { runFindings } from './run-findings.ts';
import { suites } from './suites.ts';
import { toolHotspots } from './tool-hotspots.ts';
import { transcript } from './transcript.ts';
import { vendors } from './vendors.ts';

export const zh = {
  ...cliAdvice,
  ...analysis,
  ...calibration,
  ...chats,
  ...codingAgents,
  ...containers,
  ...frameworks,
  ...cli,
  ...compare,
  ...conclusions,
  ...confidence,
  ...database,
  ...engine,
  ...explain,
  ...conduct,
  ...suites,
  ...pipelineMap,
  ...toolHotspots,
  ...differences,
  ...checks,
  ...runFindings,
  ...fields,
  ...files,
  ...fleet,
  ...gates,
  ...guard,
  ...host,
  ...hotspots,
  ...imports,
  ...inspector,
  ...keeping,
  ...live,
  ...mapping,
  ...origin,
  ...otherFindings,
  ...oversight,
  ...reading,
  ...redaction,
  ...proposals,
  ...pull,
  ...repeats,
  ...report,
  ...search,
  ...shell,
  ...spans,
  ...taskFile,
  ...auditReport,
  ...suspects,
  ...task,
  ...transcript,
  ...vendors,
};
