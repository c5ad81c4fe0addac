sources += files(
  'main_menu.c',
  'player_list.c',
)
