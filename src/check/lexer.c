#include "check/lexer.h"
#include "util/utf8.h"

constexpr uint32_t DIRECTION_LABEL_RANGE = 2; /* words, as in "from the peg A" */

/* ---- Lexemes ---- */

enum script { SCRIPT_SYMBOL, SCRIPT_DIGIT, SCRIPT_LATIN, SCRIPT_OTHER_ALPHABET, SCRIPT_UNSPACED };

struct character {
    enum script script;
    size_t size;
};

static enum script get_non_ascii_script(uint32_t code_point) {
    static const struct {
        uint32_t first, last;
        enum script script;
    } ranges[] = {
        {0x00c0, 0x036f, SCRIPT_LATIN},          /* accented letters */
        {0x0370, 0x0dff, SCRIPT_OTHER_ALPHABET}, /* Greek to Sinhala */
        {0x0e00, 0x1dff, SCRIPT_UNSPACED},       /* Thai and the following blocks */
        {0x1e00, 0x1fff, SCRIPT_LATIN},          /* Vietnamese */
        {0x3041, 0xfdff, SCRIPT_UNSPACED},       /* Chinese, Japanese and Korean */
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code_point >= ranges[i].first && code_point <= ranges[i].last)
            return ranges[i].script;
    return SCRIPT_SYMBOL;
}

/* A byte of invalid UTF-8 is a symbol. */
static inline struct character get_first_character(struct span text) {
    if (is_letter(*text.text))
        return (struct character){SCRIPT_LATIN, 1};
    if ((unsigned char)*text.text < 0x80)
        return (struct character){is_digit(*text.text) ? SCRIPT_DIGIT : SCRIPT_SYMBOL, 1};
    uint32_t code_point;
    const size_t size = utf8_decode(text, &code_point);
    return (struct character){get_non_ascii_script(code_point), size > 0 ? size : 1};
}

static struct character get_last_character(struct span text) {
    size_t size = 1;
    while (size < text.size && size < MAX_CHARACTER_SIZE &&
           (text.text[text.size - size] & 0xc0) == 0x80)
        size++;
    const struct character last = get_first_character(span_skip(text, text.size - size));
    return last.size == size ? last : (struct character){SCRIPT_SYMBOL, 1};
}

/* Return true if `rest` continues a word in `script`. "fromPeg" is two words. */
static inline bool continues_word(enum script script, struct span rest) {
    if (script == SCRIPT_SYMBOL || script == SCRIPT_UNSPACED || rest.size == 0)
        return false;
    const bool is_case_boundary =
        rest.text[-1] >= 'a' && rest.text[-1] <= 'z' && *rest.text >= 'A' && *rest.text <= 'Z';
    return get_first_character(rest).script == script && !is_case_boundary;
}

struct lexeme lexer_scan_lexeme(struct span text) {
    const struct character first = get_first_character(text);
    if (first.script == SCRIPT_SYMBOL)
        return (struct lexeme){first.size, LEXEME_SYMBOL};
    size_t size = first.size;
    while (continues_word(first.script, span_skip(text, size)))
        size += get_first_character(span_skip(text, size)).size;
    return (struct lexeme){size, first.script == SCRIPT_DIGIT ? LEXEME_NUMBER : LEXEME_WORD};
}

bool lexer_is_inside_word(struct span text, const char *cursor) {
    if (cursor == text.text)
        return false;
    return continues_word(get_last_character(span_between(text.text, cursor)).script,
                          span_between(cursor, span_end(text)));
}

bool lexer_has_word_or_number(struct span text) {
    while (text.size > 0) {
        const struct lexeme lexeme = lexer_scan_lexeme(text);
        if (lexeme.kind != LEXEME_SYMBOL)
            return true;
        text = span_skip(text, lexeme.size);
    }
    return false;
}

bool lexer_is_negative(const char *start, const char *number) {
    const struct span before = span_between(start, number);
    return span_ends_with(before, "-") && (before.size == 1 || is_one_of(number[-2], " \t,;:=[({"));
}

struct span lexer_skip_prompt(struct span text) {
    const size_t prompt_size = span_until_any(text, PROMPT_TERMINATORS).size;
    return span_trim_start(span_skip_clamped(text, prompt_size + 1));
}

/* ---- Keywords and pegs ---- */

struct keyword_entry {
    char text[sizeof "番の円盤"];
    enum keyword keyword;
};

/* Each matches a whole lexeme, ignoring the case of ASCII letters. */
static const struct keyword_entry keywords[] = {
    {"step", KEYWORD_STEP},

    {"disk", KEYWORD_DISK},
    {"disc", KEYWORD_DISK},
    {"ring", KEYWORD_DISK},
    {"disco", KEYWORD_DISK},
    {"disque", KEYWORD_DISK},
    {"scheibe", KEYWORD_DISK},
    {"диск", KEYWORD_DISK},
    {"Диск", KEYWORD_DISK},

    {"from", KEYWORD_FROM},
    {"off", KEYWORD_FROM},
    {"src", KEYWORD_FROM},
    {"source", KEYWORD_FROM},
    {"start", KEYWORD_FROM},
    {"<-", KEYWORD_FROM},
    {"<=", KEYWORD_FROM},
    {"←", KEYWORD_FROM},
    {"⟵", KEYWORD_FROM},
    {"⇐", KEYWORD_FROM},
    {"⬅", KEYWORD_FROM},

    {"to", KEYWORD_TO},
    {"onto", KEYWORD_TO},
    {"dst", KEYWORD_TO},
    {"dest", KEYWORD_TO},
    {"destination", KEYWORD_TO},
    {"target", KEYWORD_TO},
    {"end", KEYWORD_TO},

    {">", KEYWORD_ARROW},
    {"→", KEYWORD_ARROW},
    {"⟶", KEYWORD_ARROW},
    {"⇒", KEYWORD_ARROW},
    {"➔", KEYWORD_ARROW},
    {"➜", KEYWORD_ARROW},
    {"➡", KEYWORD_ARROW},
    {"►", KEYWORD_ARROW},

    {"disks", KEYWORD_TITLE},
    {"discs", KEYWORD_TITLE},
    {"rings", KEYWORD_TITLE},
    {"discos", KEYWORD_TITLE},
    {"disques", KEYWORD_TITLE},
    {"scheiben", KEYWORD_TITLE},
    {"dischi", KEYWORD_TITLE},
    {"дисков", KEYWORD_TITLE},
    {"hanoi", KEYWORD_TITLE},
    {"tower", KEYWORD_TOWER},

    {"id", KEYWORD_FILLER},
    {"no", KEYWORD_FILLER},
    {"nr", KEYWORD_FILLER},
    {"number", KEYWORD_FILLER},

    {"none", KEYWORD_PLACEHOLDER},
    {"null", KEYWORD_PLACEHOLDER},
    {"nil", KEYWORD_PLACEHOLDER},
    {"undefined", KEYWORD_PLACEHOLDER},
    {"nan", KEYWORD_PLACEHOLDER},
};

/* For scripts without spaces. The first entry that is a prefix of the text matches. */
static const struct keyword_entry unspaced_keywords[] = {
    {"盘子", KEYWORD_DISK},
    {"圆盘", KEYWORD_DISK},
    {"盘", KEYWORD_DISK},
    {"円盤", KEYWORD_DISK},
    {"원판", KEYWORD_DISK},
    {"원반", KEYWORD_DISK},

    {"号盘子", KEYWORD_DISK_SUFFIX},
    {"号圆盘", KEYWORD_DISK_SUFFIX},
    {"号盘", KEYWORD_DISK_SUFFIX},
    {"番の円盤", KEYWORD_DISK_SUFFIX},
    {"번 원판", KEYWORD_DISK_SUFFIX},
    {"번 원반", KEYWORD_DISK_SUFFIX},

    {"第", KEYWORD_ORDINAL},
    {"个盘子", KEYWORD_DISK_COUNTER},
    {"个圆盘", KEYWORD_DISK_COUNTER},
    {"个盘", KEYWORD_DISK_COUNTER},
};

enum keyword lexer_find_keyword(struct span word) {
    const int first_byte = ascii_to_lower(*word.text);
    if (word.size == 1 && first_byte != '>') /* most tokens are single bytes */
        return KEYWORD_NONE;
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (first_byte == *keywords[i].text &&
            span_equal_ignore_case(word, span_from_string(keywords[i].text)))
            return keywords[i].keyword;
    return KEYWORD_NONE;
}

static const struct keyword_entry *match_unspaced_keyword(struct span text) {
    if (text.size == 0 || (unsigned char)*text.text < 0x80)
        return nullptr;
    for (size_t i = 0; i < sizeof unspaced_keywords / sizeof *unspaced_keywords; i++)
        if (span_starts_with(text, unspaced_keywords[i].text))
            return &unspaced_keywords[i];
    return nullptr;
}

const struct alias *lexer_match_alias(const struct name_set *names, struct span text) {
    for (const struct alias *alias = name_set_get_aliases(names, *text.text); alias;
         alias = alias->next) {
        const struct span name = span_truncate(text, alias->text.size);
        if (name.size == alias->text.size && alias_starts_with(names, alias, name) &&
            !lexer_is_inside_word(text, span_end(name)))
            return alias;
    }
    return nullptr;
}

/* ---- Tokens ---- */

/* "<-" and "<=" are one symbol, unless they start a double-headed arrow such as "<-->". */
static bool is_left_arrow(struct span text) {
    if (!span_starts_with(text, "<-") && !span_starts_with(text, "<="))
        return false;
    size_t size = strlen("<-");
    while (size < text.size && is_one_of(text.text[size], "-="))
        size++;
    return !span_starts_with(span_skip(text, size), ">");
}

static void scan_token(struct token *token, struct span text, const struct name_set *names) {
    const struct alias *alias = lexer_match_alias(names, text);
    if (alias) {
        token->text = span_truncate(text, alias->text.size);
        token->peg = alias->peg;
        token->is_number = span_get_digits(text).size >= alias->text.size;
        return;
    }
    const struct lexeme lexeme = lexer_scan_lexeme(text);
    token->text = span_truncate(text, is_left_arrow(text) ? strlen("<-") : lexeme.size);
    token->is_number = lexeme.kind == LEXEME_NUMBER;
    token->is_word = lexeme.kind == LEXEME_WORD;
    const struct keyword_entry *entry = match_unspaced_keyword(text);
    if (entry) {
        token->text.size = strlen(entry->text);
        token->keyword = entry->keyword;
    } else if (!token->is_number) {
        token->keyword = lexer_find_keyword(token->text);
    }
}

/* Return true if the text after a number labels it as the disk. */
static bool has_disk_suffix(const struct lexer *lexer) {
    const struct keyword_entry *entry = match_unspaced_keyword(span_trim_start(lexer->rest));
    if (entry && entry->keyword == KEYWORD_DISK_COUNTER)
        return lexer->previous_keyword == KEYWORD_ORDINAL;
    return entry && entry->keyword == KEYWORD_DISK_SUFFIX;
}

/* Return true if `token` starts a value such as -2, None, %d or {n}, but not "disk -2-> C". */
static bool is_invalid_number(const struct lexer *lexer, const struct token *token) {
    const struct span rest = lexer->rest;
    if (token->is_number)
        return lexer_is_negative(lexer->start, token->text.text) && !span_starts_with(rest, "-");
    if (*token->text.text == '%')
        return rest.size > 0 && is_letter(*rest.text);
    if (*token->text.text != '{') /* NaN is two tokens, like any word in camel case */
        return token->keyword == KEYWORD_PLACEHOLDER ||
               span_starts_with(span_between(token->text.text, span_end(rest)), "NaN");
    const bool has_name = rest.size > 0 && is_letter(*rest.text);
    return span_starts_with(span_skip(rest, has_name ? lexer_scan_lexeme(rest).size : 0), "}");
}

static bool is_before_field(const struct lexer *lexer) {
    struct span rest = span_trim_start(lexer->rest);
    if (rest.size > 0 && is_one_of(*rest.text, "#_'[(-"))
        rest = span_skip(rest, 1);
    return rest.size > 0 && (is_digit(*rest.text) || lexer_match_alias(lexer->names, rest));
}

/* In "from => A", the arrow is only punctuation. */
static bool sets_label(const struct token *token) {
    if (token->keyword == KEYWORD_ARROW)
        return token->label != KEYWORD_FROM && token->label != KEYWORD_TO;
    return is_field_keyword(token->keyword);
}

/* A keyword labels the next field. "step" and "disk" skip only symbols and fillers. */
static void update_pending_label(struct lexer *lexer, const struct token *token) {
    const bool is_plain_word =
        token->is_word && token->keyword != KEYWORD_FILLER && token->keyword != KEYWORD_TITLE;
    if (sets_label(token)) {
        const bool labels_number = token->keyword == KEYWORD_STEP || token->keyword == KEYWORD_DISK;
        lexer->pending_label = token->keyword;
        lexer->label_range = labels_number ? 0 : DIRECTION_LABEL_RANGE;
    } else if (is_field(token) || (is_plain_word && lexer->label_range == 0)) {
        lexer->pending_label = KEYWORD_NONE;
    } else if (is_plain_word) {
        lexer->label_range--;
    }
}

bool lexer_read_token(struct lexer *lexer, struct token *token) {
    lexer->rest = span_trim_start(lexer->rest);
    if (lexer->rest.size == 0)
        return false;
    *token = (struct token){.peg = NO_PEG, .label = lexer->pending_label};
    scan_token(token, lexer->rest, lexer->names);
    lexer->rest = span_skip(lexer->rest, token->text.size);
    if (token->is_number && has_disk_suffix(lexer))
        token->label = KEYWORD_DISK;
    if (token->label == KEYWORD_DISK && is_invalid_number(lexer, token))
        lexer->has_invalid_disk = true;
    if (token->keyword == KEYWORD_DISK || token->label == KEYWORD_DISK)
        lexer->has_disk_keyword = true;
    if (token->keyword == KEYWORD_TITLE ||
        (token->keyword == KEYWORD_TOWER && !is_before_field(lexer)))
        lexer->has_title_keyword = true;
    update_pending_label(lexer, token);
    lexer->previous_keyword = token->keyword;
    return true;
}
