-- Lights Out {{.Game}}: {{if .Path}}the `boards` view and {{end}}its macros.
-- They need DuckDB 1.1 or later. Load with: duckdb -init THIS_FILE
-- A board is a number in base {{.States}} with one digit for each light, the top left one lowest, and holes skipped.
-- A set of presses has one digit for each button. Every macro gives NULL for NULL.
-- Loop variables start with lo_ so that they do not hide a caller's columns.
{{with .Path}}
CREATE OR REPLACE VIEW boards AS FROM read_parquet({{.}}, hive_partitioning = false);
{{end}}
-- A number as a BIGINT, or an error if it is no board of this game.
CREATE OR REPLACE MACRO board_checked(n) AS
    CASE WHEN n::BIGINT NOT BETWEEN 0 AND {{.LastBoard}}
        THEN error('a {{.Size}} board is a number from 0 to {{.LastBoard}}, not ' || n) ELSE n::BIGINT END;

CREATE OR REPLACE MACRO presses_checked(n) AS
    CASE WHEN n::BIGINT NOT BETWEEN 0 AND {{.LastPresses}}
        THEN error('a set of presses on a {{.Size}} board is a number from 0 to {{.LastPresses}}, not ' || n)
        ELSE n::BIGINT END;

-- Number to text: rows of digits, joined by /, with _ for a hole.
CREATE OR REPLACE MACRO board_text(n) AS
    [{{.Text}} FOR lo_run IN [reverse(to_base(board_checked(n), {{.States}}, {{.Lights}}))]][1];

-- A board's rows, top first, as a list of texts.
CREATE OR REPLACE MACRO board_rows(n) AS string_split(rtrim(board_text(n), '/'), '/');

-- Text to number.
CREATE OR REPLACE MACRO board_number(text) AS
    CASE WHEN NOT regexp_full_match(text, '{{.Pattern}}')
        THEN error('a {{.Size}} board is written like {{.Game.Dark}}, in digits below {{.States}}, not ' || text)
        ELSE [{{.Number}} FOR lo_cells IN [regexp_replace(text, '[^0-9_]', '', 'g')]][1] END;

-- Number to a drawn grid.
CREATE OR REPLACE MACRO board_grid(n) AS array_to_string(
    [rtrim(regexp_replace({{if eq .States 2}}translate(lo_row, '01', '·●'){{else}}lo_row{{end}}, '(.)', '\1 ', 'g'))
        FOR lo_row IN board_rows(n)], chr(10));

-- A set of presses as names, such as R1C5 R2C2, each as often as it is pressed.
CREATE OR REPLACE MACRO press_list(presses) AS CASE WHEN presses IS NOT NULL THEN [coalesce(array_to_string(flatten(
    [repeat([[{{.Names}}][lo_button]], lo_run[lo_button]::BIGINT)
        FOR lo_button IN range(1, {{.Buttons}} + 1)]), '{{.Separator}}'), '')
    FOR lo_run IN [reverse(to_base(presses_checked(presses), {{.States}}, {{.Buttons}}))]][1] END;

-- The names in a text of presses, as a list.
CREATE OR REPLACE MACRO press_names(text) AS
{{- if ne .Separator " "}}
    [regexp_replace(lo_name, '\s+', ' ', 'g') FOR lo_name IN regexp_extract_all(text, '[^,;\s]([^,;]*[^,;\s])?')];
{{- else if .ListPattern}} [regexp_extract_all(array_to_string([
    CASE WHEN lo_text[lo_at] = ' ' AND regexp_full_match(lo_text[:lo_at - 1], {{.ListPattern}})
        AND regexp_full_match(lo_text[lo_at + 1:], {{.ListPattern}})
    THEN ',' ELSE lo_text[lo_at] END FOR lo_at IN range(1, length(lo_text) + 2)], ''), '[^,]+')
    FOR lo_text IN [trim(regexp_replace(text, '[,;\s]+', ' ', 'g'))]][1];
{{- else}} regexp_extract_all(text, '[^,;\s]+');
{{- end}}

-- Names to a set of presses, in any order and letter case. Pressing a button {{.States}} times cancels.
CREATE OR REPLACE MACRO press_number(text) AS CASE WHEN text IS NOT NULL THEN [list_sum(
    [len([1 FOR lo_button IN lo_buttons IF lo_button = lo_place]) % {{.States}} * [{{.Places}}][lo_place]
        FOR lo_place IN range(1, {{.Buttons}} + 1)])::BIGINT
    FOR lo_buttons IN [[CASE WHEN list_contains(lo_known, lower(lo_pressed))
        THEN list_position(lo_known, lower(lo_pressed))
        ELSE error('a {{.Size}} board has no button ' || lo_pressed) END FOR lo_pressed IN press_names(text)]
        FOR lo_known IN [[lower(lo_name) FOR lo_name IN [{{.Names}}]]]]][1] END;

-- The board after a set of presses.
CREATE OR REPLACE MACRO apply_presses(board, presses) AS
    CASE WHEN board_checked(board) - presses_checked(presses) IS NOT NULL THEN {{.Pressed}} END;

-- The lowest-numbered of a board's images under the symmetries.
CREATE OR REPLACE MACRO canonical_board(n) AS {{if .TooManySymmetries -}}
    CASE WHEN n IS NOT NULL THEN error(
        'the game has too many symmetries for a macro; use lightsout solve --fields canonical_board')::BIGINT END
{{- else}}least(board_checked(n){{range .Turned}},
    {{.}}{{end}}){{end}};

-- The number of presses in a set of presses.
CREATE OR REPLACE MACRO press_count(presses) AS {{if eq .States 2}}bit_count(presses_checked(presses))::BIGINT{{else}}
    list_sum([presses_checked(presses) // lo_place % {{.States}} FOR lo_place IN [{{.Places}}]])::BIGINT{{end}};

-- Every solution of the board that a given one solves, lowest number first.
CREATE OR REPLACE MACRO all_solutions(solution) AS CASE WHEN presses_checked(solution) IS NOT NULL THEN
{{- if not .Quiet}}
    error('the game has more than 4,096 solutions for each board; use lightsout solve --all')::BIGINT[] END;
{{- else}} list_sort([
    {{if eq .States 2}}xor(solution::BIGINT, lo_quiet){{else}}list_sum(
        [(solution::BIGINT // lo_place % {{.States}} + lo_quiet // lo_place % {{.States}}) % {{.States}} * lo_place
        FOR lo_place IN [{{.Places}}]])::BIGINT{{end}}
    FOR lo_quiet IN [{{.Quiet}}]::BIGINT[]]) END;
{{- end}}
