"You found the namespace of Pod `${{ app }}`":
  "Вы нашли пространство имён пода `${{ app }}`"
"Look at the first column of `kubectl get pods -A`.":
  "Посмотрите на первый столбец в выводе `kubectl get pods -A`."
"Namespace":
  "Пространство имён"
"Pod `cache` in namespace `basics` still exists":
  "Под `cache` в пространстве имён `basics` по-прежнему существует"
"Pod `cache` in namespace `basics` has been deleted. Without `-n`, kubectl uses the current namespace. Create the Pod again with `kubectl run cache --image=nginx:1.27`.":
  "Под `cache` в пространстве имён `basics` удалён. Без `-n` kubectl работает в текущем пространстве имён. Создайте под заново командой `kubectl run cache --image=nginx:1.27`."
"Pod `cache` in namespace `${{ teams[1] }}` has been deleted":
  "Под `cache` в пространстве имён `${{ teams[1] }}` удалён"
"Namespace `${{ teams[1] }}` still has a Pod named `cache`.":
  "В пространстве имён `${{ teams[1] }}` всё ещё есть под с именем `cache`."
"Namespace `${{ new }}` exists":
  "Пространство имён `${{ new }}` существует"
"There is no namespace named `${{ new }}`. Create it with `kubectl create namespace`.":
  "Пространства имён `${{ new }}` нет. Создайте его командой `kubectl create namespace`."
"Pod `web` runs `nginx:1.27` in that namespace":
  "В этом пространстве имён работает под `web` с образом `nginx:1.27`"
"Namespace `${{ new }}` has no Pod named `web`. Add `-n ${{ new }}` to your `kubectl run` command.":
  "В пространстве имён `${{ new }}` нет пода с именем `web`. Добавьте `-n ${{ new }}` к команде `kubectl run`."
"The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.":
  "У пода образ `{found}`. Удалите под и запустите его заново с `nginx:1.27`."
