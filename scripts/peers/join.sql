-- Speed peer: DuckDB adds min_presses to a log of 5x5 boards, by looking each up in our own table.
-- The benchmark puts the two files' names in the braces.
COPY (
    SELECT log.*, boards.min_presses
    FROM '{log}' AS log
    LEFT JOIN 'boards.parquet' AS boards ON boards.board = ('0b' || reverse(replace(log.board, '/', '')))::BIGINT
) TO '{joined}';
