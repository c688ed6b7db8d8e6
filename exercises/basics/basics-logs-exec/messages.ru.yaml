"You found the start code in the log":
  "Вы нашли в логе код запуска"
"Give only the number that follows `start code is` in `kubectl logs ${{ app }}`.":
  "Укажите только число, которое стоит после `start code is` в выводе `kubectl logs ${{ app }}`."
"Start code":
  "Код запуска"
"You found the content of `/app/version`":
  "Вы узнали содержимое `/app/version`"
"Run `cat /app/version` inside the container, with `kubectl exec`.":
  "Выполните `cat /app/version` внутри контейнера с помощью `kubectl exec`."
"Version":
  "Версия"
"The other file in `/app/data` still exists":
  "Второй файл в `/app/data` по-прежнему существует"
"The file `/app/data/${{ app }}.db` is gone. Press Reset to start again.":
  "Файла `/app/data/${{ app }}.db` больше нет. Нажмите «Сбросить», чтобы начать заново."
"The `.lock` file has been removed":
  "Файл `.lock` удалён"
"The `.lock` file is still in the container. There, `/app/data` has `{found}`.":
  "Файл `.lock` всё ещё в контейнере. Содержимое `/app/data` в нём: `{found}`."
