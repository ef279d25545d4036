export const containers = {
  'containers.zip-cut-off':
    '“{file}” is a zip archive, but it is cut off or damaged, so its files cannot be listed. Copy or download it again.',
  'containers.zip-damaged': '“{file}” is damaged in its zip archive, and cannot be unpacked.',
  'containers.zip-encrypted':
    '“{file}” is encrypted. Unpack its archive with the password, and import the files.',
  'containers.zip-method':
    '“{file}” is compressed in a way that Inquest cannot unpack (zip method {method}). Unpack its archive first.',
  'containers.zip-nested': '“{file}” is an archive inside another. Unpack the outer one first.',
  'containers.zip-empty': 'The archive “{file}” holds no logs.',
  'containers.entry-not-object': '“{file}” cannot be read as a JSON object.',
  'containers.entry-too-large':
    '“{file}” is larger than {megabytes, number} MB, the most that one record may take.',
  'containers.too-large-inside':
    '“{file}” is larger than {megabytes, number} MB, too large to read while it is compressed. Unpack it first.',

  'containers.parquet-cut-off':
    '“{file}” is a Parquet file, but it is cut off or damaged at its end, where its columns are listed. Copy or download it again.',
  'containers.parquet-damaged':
    'The Parquet file “{file}” cannot be read from row {row, number} on ({detail}). It may be damaged.',
  'containers.parquet-encrypted':
    'The Parquet file “{file}” is encrypted. Export it again without encryption.',
  'containers.parquet-codec':
    'The Parquet file “{file}” is compressed with {codec}, which Inquest cannot unpack. Write it again with Snappy, gzip or zstd.',
  'containers.parquet-group-too-large':
    'The row group that begins at row {row, number} of the Parquet file “{file}” is too large to read. Write the file again with smaller row groups.',

  'containers.old-spreadsheet':
    '“{file}” is an old .xls workbook, has a password, or is another kind of office document. If it is a spreadsheet, save it as xlsx or CSV, with no password.',
  'containers.xlsx-damaged':
    'The workbook “{file}” cannot be read ({detail}). Save it again, as xlsx or CSV.',
  'containers.xlsx-too-large':
    'The workbook “{file}” is too large to read, or has a cell far outside its table. Save the sheet as CSV.',
  'containers.xlsx-no-table': 'No sheet of the workbook “{file}” has a table with a header row.',
  'containers.sheets-passed-over':
    '{count, plural, one {The sheet “{names}” was not read, as it is} other {# sheets ({names}) were not read, as they are}} unlike the table in “{read}”. To read a sheet, save it as a file of its own.',
} as const;
