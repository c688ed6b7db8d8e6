"The Pod in `ready.yaml` is running":
  "Под из `ready.yaml` работает"
"There is no Pod named `${{ apps[0] }}`. Apply `ready.yaml` with `kubectl apply -f`.":
  "Пода с именем `${{ apps[0] }}` нет. Примените `ready.yaml` командой `kubectl apply -f`."
"`mine.yaml` describes Pod `${{ apps[1] }}`, with the image `nginx:1.27` and the label `team: ${{ team }}`":
  "`mine.yaml` описывает под `${{ apps[1] }}` с образом `nginx:1.27` и меткой `team: ${{ team }}`"
"In the file, the label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`.":
  "В файле значение метки `team` — `{found}`. Добавьте строку `team: ${{ team }}` в раздел `labels`."
"The file has been applied, and its Pod is running":
  "Файл применён, и его под работает"
"There is no Pod named `${{ apps[1] }}`. Saving a file does not create the Pod, so apply the file.":
  "Пода с именем `${{ apps[1] }}` нет. Сохранение файла не создаёт под, поэтому примените файл."
"`broken.yaml` is a valid manifest for Pod `${{ apps[2] }}`, with the image `nginx:1.28`":
  "`broken.yaml` — корректный манифест пода `${{ apps[2] }}` с образом `nginx:1.28`"
"There is no Pod named `${{ apps[2] }}`. Saving a file does not create the Pod, so apply the file.":
  "Пода с именем `${{ apps[2] }}` нет. Сохранение файла не создаёт под, поэтому примените файл."
