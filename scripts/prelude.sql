-- Lights Out {{.Game}}: the `boards` view and its macros. Load with: duckdb -init THIS_FILE
-- A board, or a set of presses, is a number with bit row*{{.Width}} + column set for each cell, from 0.
-- Every macro gives NULL for NULL.

CREATE OR REPLACE VIEW boards AS FROM read_parquet({{.Path}}, hive_partitioning = false);

-- A number as a BIGINT, or an error if it is no board of this game.
CREATE OR REPLACE MACRO board_checked(n) AS
    CASE WHEN n::BIGINT NOT BETWEEN 0 AND {{.LastBoard}}
        THEN error('a {{.Game.Size}} board is a number from 0 to {{.LastBoard}}, not ' || n) ELSE n::BIGINT END;

-- A board's rows, top first, as a list of texts.
CREATE OR REPLACE MACRO board_rows(n) AS
    CASE WHEN n IS NOT NULL THEN
        regexp_extract_all(reverse(lpad(bin(board_checked(n)), {{.Cells}}, '0')), '.{ {{- .Width -}} }') END;

-- Number to text: rows of 1 and 0, joined by /.
CREATE OR REPLACE MACRO board_text(n) AS array_to_string(board_rows(n), '/'){{if .EndsInSlash}} || '/'{{end}};

-- Text to number.
CREATE OR REPLACE MACRO board_number(text) AS
    CASE WHEN NOT regexp_full_match(text, '\s*([01]{ {{- .Width -}} }[/|;]?\s*){ {{- .Height -}} }')
        THEN error('a {{.Game.Size}} board is {{.Height}} rows of {{.Width}} ones and zeros joined by /, not ' || text)
        ELSE ('0b' || reverse(regexp_replace(text, '[^01]', '', 'g')))::BIGINT END;

-- Number to a drawn grid. Loop variables start with lo_ so that they do not hide a caller's columns.
CREATE OR REPLACE MACRO board_grid(n) AS array_to_string(
    [rtrim(replace(replace(lo_row, '1', '● '), '0', '· ')) FOR lo_row IN board_rows(n)], chr(10));

-- A set of presses as cell names, such as R1C5 R2C2.
CREATE OR REPLACE MACRO press_list(presses) AS CASE WHEN presses IS NOT NULL THEN coalesce(array_to_string(
    ['R' || (lo_cell // {{.Width}} + 1) || 'C' || (lo_cell % {{.Width}} + 1)
        FOR lo_cell IN range({{.Cells}}) IF (board_checked(presses) >> lo_cell) & 1 = 1], ' '), '') END;

-- The board after a set of presses. Each term moves the presses onto the lights at one offset.
CREATE OR REPLACE MACRO apply_presses(board, presses) AS CASE WHEN board_checked(presses) IS NOT NULL THEN
    xor(board_checked(board), {{.Toggled}}) END;

-- The lowest-numbered of a board's rotations and reflections.
CREATE OR REPLACE MACRO canonical_board(n) AS least(board_checked(n){{range .Turned}},
    {{.}}{{end}});
