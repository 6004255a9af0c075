#include "store/journal.h"

void store_add_journal(Db *db, int turn, Id seat, const char *kind, const char *text)
{
    db_run(db, "INSERT INTO journal (turn, seat, kind, text) VALUES (?, ?, ?, ?)",
           WITH(INT(turn), TEXT(seat), TEXT(kind), TEXT(text)));
}

void store_add_input(Db *db, int turn, const Input *input)
{
    bool call = input->kind == INPUT_CALL;
    db_run(db,
           "INSERT INTO journal (turn, seat, kind, text, about, number, means, result)"
           " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
           WITH(INT(turn), TEXT(input->seat), TEXT(INPUT_NAMES[input->kind]), TEXT(input->text),
                TEXT(input->about), INT(input->number),
                TEXT(call ? MEANS_NAMES[input->means] : NULL),
                TEXT(call ? CALL_RESULT_NAMES[input->result] : NULL)));
}

void store_load_inputs(Db *db, int turn, GPtrArray *inputs)
{
    g_autoptr(Rows) rows =
        db_query(db,
                 "SELECT kind, seat, about, number, text, means, result FROM journal"
                 " WHERE turn = ? AND kind NOT IN ('orders', 'commander', 'gm') ORDER BY entry",
                 WITH(INT(turn)));
    while (rows_next(rows)) {
        Input input = {rows_keyword(rows, 0, INPUT_NAMES), rows_id(rows, 1), rows_id(rows, 2),
                       (int)rows_int(rows, 3), .text = (char *)rows_text(rows, 4)};
        if (input.kind == INPUT_CALL) {
            input.means = rows_keyword(rows, 5, MEANS_NAMES);
            input.result = rows_keyword(rows, 6, CALL_RESULT_NAMES);
        }
        g_ptr_array_add(inputs, input_copy(&input));
    }
}
