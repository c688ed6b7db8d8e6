"You found the image of Pod `${{ pods[0] }}`":
  "Вы нашли образ пода `${{ pods[0] }}`"
"Give the name and the tag, from the line `Image:` of `kubectl describe pod ${{ pods[0] }}`.":
  "Укажите имя и тег из строки `Image:` в выводе `kubectl describe pod ${{ pods[0] }}`."
"Image":
  "Образ"
"Pod `${{ pods[0] }}` still exists":
  "Под `${{ pods[0] }}` по-прежнему существует"
"Pod `${{ pods[0] }}` has been deleted. Press Reset to start again.":
  "Под `${{ pods[0] }}` удалён. Нажмите «Сбросить», чтобы начать заново."
"Pod `${{ pods[1] }}` has been deleted":
  "Под `${{ pods[1] }}` удалён"
"Pod `${{ pods[1] }}` still exists.":
  "Под `${{ pods[1] }}` всё ещё существует."
"Pod `${{ pods[2] }}` runs `nginx:1.27`":
  "Под `${{ pods[2] }}` работает с образом `nginx:1.27`"
"There is no Pod named `${{ pods[2] }}`. Create it with `kubectl run`.":
  "Пода с именем `${{ pods[2] }}` нет. Создайте его командой `kubectl run`."
"The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.":
  "У пода образ `{found}`. Удалите под и запустите его заново с `nginx:1.27`."
