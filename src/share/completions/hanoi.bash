# bash completion for hanoi(1)

_hanoi() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} candidates=
    local commands='print count position show animate tree check' command='' argument
    # bash splits NAME=VALUE into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=
    for argument in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $argument "* ]] && command=$argument
    done
    local range='--after --limit --shard' options='--pegs --from --to --rule --help --version'
    local list='--input-format --last --optimal'
    case ${command:-print} in
    print) options+=" $range --format --no-header" ;;
    count) options+=" $range --rate" ;;
    position) options+=" $range" ;;
    show) options+=" $range $list" ;;
    animate) options+=" $range --rate $list" ;;
    tree) options+=' --depth' ;;
    check) options+=" --format --no-header $list" ;;
    esac
    case $command:$previous in
    *:--rule) candidates='classic adjacent cyclic' ;;
    check:--format) candidates='text csv tsv jsonl' ;;
    *:--format | *:--input-format) candidates='text csv tsv jsonl json' ;;
    *:--pegs | *:--from | *:--to | *:--after | *:--limit | *:--shard | *:--rate | *:--depth) ;;
    *)
        case $command:$current in
        "$command":-*) candidates=$options ;;
        check:* | show:* | animate:*) compopt -o default 2>/dev/null ;;
        :*) candidates=$commands ;;
        esac
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$current")
}

complete -F _hanoi hanoi
