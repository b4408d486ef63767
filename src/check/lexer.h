/* Splitting preprocessed text into tokens, and recognizing pegs and keywords. */
#ifndef CHECK_LEXER_H
#define CHECK_LEXER_H

#include "check/name_sets.h"

#define PROMPT_TERMINATORS ":?"

enum lexeme_kind {
    LEXEME_SYMBOL,
    LEXEME_WORD, /* a run of letters of one alphabet, or one letter of a script without spaces */
    LEXEME_NUMBER,
};

/* A token, independent of any name set. */
struct lexeme {
    size_t size;
    enum lexeme_kind kind;
};

enum keyword {
    KEYWORD_NONE,
    KEYWORD_STEP,
    KEYWORD_DISK,
    KEYWORD_FROM, /* also an arrow that points left */
    KEYWORD_TO,
    KEYWORD_ARROW,
    KEYWORD_TITLE,        /* as in "Moving 3 disks" */
    KEYWORD_TOWER,        /* a title too, unless it introduces a peg: "tower A" */
    KEYWORD_FILLER,       /* as in "disk no. 3" */
    KEYWORD_PLACEHOLDER,  /* printed instead of a missing value */
    KEYWORD_DISK_SUFFIX,  /* labels the number before it: "3号盘" */
    KEYWORD_ORDINAL,      /* "第3个盘" is disk 3, */
    KEYWORD_DISK_COUNTER, /* but "3个盘" is 3 disks */
};

struct token {
    struct span text;
    hanoi_peg peg;        /* or NO_PEG */
    bool is_number;       /* a peg may be a number */
    bool is_word;         /* a peg is never a word */
    enum keyword keyword; /* in "from A", KEYWORD_FROM is the keyword of "from", */
    enum keyword label;   /* and the label of A */
};

struct lexer {
    const char *start;
    struct span rest;
    const struct name_set *names;
    enum keyword pending_label; /* for the next field */
    uint32_t label_range;       /* the number of words that it may still skip */
    enum keyword previous_keyword;
    bool has_disk_keyword, has_title_keyword;
    bool has_invalid_disk; /* a placeholder or a negative number is labeled as the disk */
};

/* Return the first lexeme of the nonempty `text`. */
struct lexeme lexer_scan_lexeme(struct span text);
/* Return true if `text` has any lexeme other than a symbol. */
bool lexer_has_word_or_number(struct span text);
/* Return true if the digits of `number` have a minus sign, given the text from `start` up to them.
 * They do in "[1, 0, -2]", but not in "0-2" or "peg-2". */
bool lexer_is_negative(const char *start, const char *number);
/* Return the keyword that `word` is, or KEYWORD_NONE. */
enum keyword lexer_find_keyword(struct span word);
/* Return true if `cursor` is inside a word or a number of `text`. */
bool lexer_is_inside_word(struct span text, const char *cursor);
/* Return the longest alias in `names` that starts `text` and ends at a word boundary, or null. */
const struct alias *lexer_match_alias(const struct name_set *names, struct span text);
/* Return the suffix of `text` after a prompt such as "Disks? ". Without one it is empty. */
struct span lexer_skip_prompt(struct span text);

/* Read the next token of `lexer` into `token`. Return false at the end of the text. */
bool lexer_read_token(struct lexer *lexer, struct token *token);

/* Return a lexer over `text` that recognizes the pegs in `names`. */
static inline struct lexer lexer_make(struct span text, const struct name_set *names) {
    return (struct lexer){.start = text.text, .rest = text, .names = names};
}

/* Return true if the tokens that `lexer` has read form a title: "Moving 3 disks from A to C". */
static inline bool lexer_is_title(const struct lexer *lexer) {
    return lexer->has_title_keyword && !lexer->has_disk_keyword;
}

static inline bool is_peg(const struct token *token) {
    return token->peg != NO_PEG;
}

/* A field is a token that may differ between moves. */
static inline bool is_field(const struct token *token) {
    return token->is_number || is_peg(token);
}

static inline bool is_field_keyword(enum keyword keyword) {
    return keyword >= KEYWORD_STEP && keyword <= KEYWORD_TO;
}

static inline bool is_direction_keyword(enum keyword keyword) {
    return keyword == KEYWORD_FROM || keyword == KEYWORD_TO || keyword == KEYWORD_ARROW;
}

static inline bool is_open_bracket(char c) {
    return c == '[' || c == '(' || c == '{';
}

static inline bool is_close_bracket(char c) {
    return c == ']' || c == ')' || c == '}';
}

#endif
