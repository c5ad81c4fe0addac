complete -c nimsum -f
complete -c nimsum -n __fish_use_subcommand -a nim -d 'Play Nim against the computer'
complete -c nimsum -n __fish_use_subcommand -a chalkboard -d 'Play the chalkboard game, hot-seat'
complete -c nimsum -n __fish_use_subcommand -a resume -d 'Continue the latest unfinished game'
complete -c nimsum -n __fish_use_subcommand -a review -d 'Go through the latest game'
complete -c nimsum -n __fish_use_subcommand -a learn -d 'Take the lessons'
complete -c nimsum -n __fish_use_subcommand -a practice -d 'Do drills'
complete -c nimsum -n __fish_use_subcommand -a solve -d 'Say who wins, how and why'
complete -c nimsum -n __fish_use_subcommand -a judge -d 'Answer contest input'

set -l seen __fish_seen_subcommand_from
complete -c nimsum -n "$seen solve judge; and not $seen nim chalkboard" -a 'nim chalkboard'
complete -c nimsum -n "$seen resume review judge" -F

complete -c nimsum -n "$seen nim" -l misere -d 'Whoever takes the last stone loses'
complete -c nimsum -n "$seen nim" -l max-take -x -d 'Take at most K stones a move'
set -l playing "$seen nim chalkboard; and not $seen solve judge"
complete -c nimsum -n $playing -l opponent -x -a 'human easy medium perfect' -d 'Second seat'
complete -c nimsum -n $playing -l second -d 'Let the other seat start'
complete -c nimsum -n $playing -l names -x -d 'Name the two seats'
complete -c nimsum -n "$seen solve" -l json -d 'Print one JSON object'
complete -c nimsum -n "$seen solve" -l file -r -F -d 'Read the numbers from a file'
complete -c nimsum -n "$seen judge" -l cases -d 'The number of cases comes first'
complete -c nimsum -n "$seen judge" -l until-end -d 'Read cases until the end or a count of 0'
complete -c nimsum -n "$seen judge" -l answers -x -d 'The two words to print'
complete -c nimsum -l seed -x -d 'Get the same boards and computer moves again'
complete -c nimsum -l plain -d 'Line mode'
complete -c nimsum -l ascii -d 'Draw with ASCII only'
complete -c nimsum -l no-color -d 'Draw without colour'
complete -c nimsum -l no-animation -d 'Do not pause on the move of the computer'
complete -c nimsum -l help -d 'Show help'
complete -c nimsum -l version -d 'Show the version'
