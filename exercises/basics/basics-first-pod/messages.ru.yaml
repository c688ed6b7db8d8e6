"Pod `hello` runs nginx":
  "В поде `hello` работает nginx"
"There is no Pod named `hello`. Type the command in the terminal exactly as it is shown, and press Enter.":
  "Пода с именем `hello` нет. Введите команду в терминале точно так, как она написана, и нажмите Enter."
"The Pod was started with `{found}`, and not with `nginx:1.27`. Remove it with `kubectl delete pod hello`, and type the command again.":
  "Под запущен с образом `{found}`, а не `nginx:1.27`. Удалите его командой `kubectl delete pod hello` и введите команду заново."
