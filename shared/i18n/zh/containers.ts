import type { containers as english } from '../en/containers.ts';

export const containers: Record<keyof typeof english, string> = {
  'containers.zip-cut-off':
    '“{file}”是 zip 压缩包，但不完整或已损坏，无法列出其中的文件。请重新复制或下载。',
  'containers.zip-damaged': 'zip 压缩包中的“{file}”已损坏，无法解压。',
  'containers.zip-encrypted': '“{file}”已加密。请先用密码解压，再导入其中的文件。',
  'containers.zip-method': 'Inquest 不支持“{file}”的压缩方式（zip 方法 {method}）。请先自行解压。',
  'containers.zip-nested': '“{file}”是压缩包中的压缩包。请先解压外层压缩包。',
  'containers.zip-empty': '压缩包“{file}”中没有日志。',
  'containers.entry-not-object': '“{file}”无法读取为 JSON 对象。',
  'containers.entry-too-large': '“{file}”超过单条记录的上限 {megabytes, number} MB。',
  'containers.too-large-inside':
    '“{file}”超过 {megabytes, number} MB，无法在压缩状态下读取。请先自行解压。',
  'containers.parquet-cut-off':
    '“{file}”是 Parquet 文件，但末尾不完整或已损坏，无法读取列信息。请重新复制或下载。',
  'containers.parquet-damaged':
    'Parquet 文件“{file}”从第 {row, number} 行起无法读取（{detail}），可能已损坏。',
  'containers.parquet-encrypted': 'Parquet 文件“{file}”已加密。请以不加密的方式重新导出。',
  'containers.parquet-codec':
    'Parquet 文件“{file}”使用 {codec} 压缩，Inquest 无法解压。请改用 Snappy、gzip 或 zstd 重新写出。',
  'containers.parquet-group-too-large':
    'Parquet 文件“{file}”从第 {row, number} 行开始的行组过大，无法读取。请用较小的行组重新写出。',
  'containers.old-spreadsheet':
    '“{file}”是旧版 .xls 工作簿、设有密码，或是其他办公文档。如果是电子表格，请另存为不带密码的 xlsx 或 CSV。',
  'containers.xlsx-damaged': '无法读取工作簿“{file}”（{detail}）。请重新另存为 xlsx 或 CSV。',
  'containers.xlsx-too-large':
    '工作簿“{file}”过大，或有单元格远在表格之外，无法读取。请将工作表另存为 CSV。',
  'containers.xlsx-no-table': '工作簿“{file}”中没有带表头的表格。',
  'containers.sheets-passed-over':
    '有 {count, number} 个工作表（{names}）与“{read}”中的表格不同，未被读取。如需读取，请将其另存为单独的文件。',
};
