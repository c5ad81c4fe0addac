# shellcheck shell=bash
_nimsum() {
    local commands='nim chalkboard resume review learn practice solve judge'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local options='--seed --plain --ascii --no-color --no-animation --help --version'
    local rules='--misere --max-take' seats='--opponent --second --names'
    local command='' word words=''

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done
    case $command in
    nim) options+=" $rules $seats" ;;
    chalkboard) options+=" $seats" ;;
    solve) options+=" $rules --json --file" ;;
    judge) options+=" $rules --cases --until-end --answers" ;;
    esac

    if [[ $previous == --opponent ]]; then
        words='human easy medium perfect'
    elif [[ $previous =~ ^(--max-take|--names|--seed|--answers)$ ]]; then
        words=''
    elif [[ $current == -* ]]; then
        words=$options
    elif [[ -z $command ]]; then
        words=$commands
    elif [[ $previous == solve || $previous == judge ]]; then
        words='nim chalkboard'
    elif [[ $previous == --file || $command =~ ^(resume|review|judge)$ ]]; then
        compopt -o default
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _nimsum nimsum
