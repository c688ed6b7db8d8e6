"In `pod.yaml`, the container's working directory is `${{ folder }}`":
  "В `pod.yaml` рабочий каталог контейнера — `${{ folder }}`"
"In the file, the container's working directory is `{found}`. Look for its field in `kubectl explain pod.spec.containers`.":
  "В файле рабочий каталог контейнера — `{found}`. Найдите нужное поле в `kubectl explain pod.spec.containers`."
"The running Pod has that working directory":
  "У работающего пода этот рабочий каталог"
"There is no Pod named `${{ app }}`. Create it with `kubectl apply -f pod.yaml`.":
  "Пода с именем `${{ app }}` нет. Создайте его командой `kubectl apply -f pod.yaml`."
"In the running Pod, the working directory is `{found}`. Delete the Pod, and apply the file again.":
  "В работающем поде рабочий каталог — `{found}`. Удалите под и снова примените файл."
"In `pod.yaml`, the container has the variable `GREETING` with the value `${{ greeting }}`":
  "В `pod.yaml` у контейнера есть переменная `GREETING` со значением `${{ greeting }}`"
"In the file, the container's variable `GREETING` is `{found}`. It must be `${{ greeting }}`, and its name must be in capitals.":
  "В файле значение переменной контейнера `GREETING` — `{found}`. Нужно значение `${{ greeting }}`, а имя должно быть написано заглавными буквами."
"The running Pod has that variable":
  "У работающего пода есть эта переменная"
"In the running Pod, `GREETING` is `{found}`. Delete the Pod, and apply the file again.":
  "В работающем поде значение `GREETING` — `{found}`. Удалите под и снова примените файл."
