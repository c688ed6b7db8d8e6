# translates: f365b0a4
format: 1
course: basics
title: "Тест: основы Kubernetes"
competencies: [workloads]
questions:
  - id: what-is-inside-what
    kind: order
    prompt: Эти понятия вложены одно в другое. Расставьте их от меньшего к большему.
    items: [Контейнер, Под, Узел, Кластер]
    explanation: >-
      Контейнер — это запущенная копия образа. В поде один или несколько контейнеров, и работает он на одном узле.
      Узел — одна из машин кластера.

  - id: cannot-pull
    kind: output
    prompt: Этот под не запускается. Какая команда подробно покажет причину?
    output: |
      $ kubectl get pods
      NAME   READY   STATUS             RESTARTS   AGE
      shop   0/1     ImagePullBackOff   0          21s
    options:
      - text: "`kubectl describe pod shop`"
        correct: true
      - text: "`kubectl logs shop`"
        why: В логе хранится вывод программы, а она ещё не запускалась.
      - text: "`kubectl exec -it shop -- sh`"
        why: Для `exec` нужен работающий контейнер, а в этом поде его нет.
      - text: "`kubectl explain pod`"
        why: "`explain` описывает поля объектов одного вида. О конкретном поде эта команда ничего не знает."
    explanation: >-
      Этот статус означает, что узел не может скачать образ. Причина видна из событий в конце вывода `kubectl describe`:
      например, такого тега не существует.

  - id: other-namespace
    kind: output
    prompt: Текущее пространство имён — `default`. Почему вторая команда завершается ошибкой?
    output: |
      $ kubectl get pods -A -l app=billing
      NAMESPACE   NAME      READY   STATUS    RESTARTS   AGE
      finance     billing   1/1     Running   0          2s
      $ kubectl logs billing
      error: error from server (NotFound): pods "billing" not found in namespace "default"
    options:
      - text: Под в другом пространстве имён, поэтому нужен `-n finance`.
        correct: true
      - text: "В команде нужно указать вид объекта: `kubectl logs pod billing`."
        why: "`kubectl logs` ожидает имя пода и стал бы искать под с именем `pod`."
      - text: Под ещё ничего не вывел.
        why: Если лог пуст, нет ни вывода, ни ошибки.
      - text: Под удалён, и в списке осталось только его имя.
        why: Первая команда показывает, что под работает.
    explanation: >-
      С `-A` выводятся поды всех пространств имён, и в первом столбце указано, где находится каждый. Без `-n` остальные
      команды ищут только в текущем пространстве имён.

  - id: list-by-label
    kind: command
    prompt: Выведите список подов с меткой `tier=web` в пространстве имён `shop`.
    commands:
      - kubectl get pods -n shop -l tier=web
      - kubectl get pods -n shop -l 'tier in (web)'
    explanation: >-
      В команде `kubectl get pods -n shop -l tier=web` флаг `-n` выбирает пространство имён, а `-l` задаёт селектор
      меток.

  - id: two-labels
    kind: output
    prompt: Какие поды удалит `kubectl delete pods -l app=shop,env=test`?
    output: |
      $ kubectl get pods --show-labels
      NAME     READY   STATUS    RESTARTS   AGE   LABELS
      apple    1/1     Running   0          2s    app=shop,env=prod
      cherry   1/1     Running   0          2s    app=shop,env=test
      lemon    1/1     Running   0          2s    app=blog,env=test
      mango    1/1     Running   0          2s    app=shop,env=test,team=sales
    options:
      - text: "`cherry` и `mango`"
        correct: true
      - text: Только `cherry`
        why: У `mango` тоже есть обе метки. Третья метка роли не играет.
      - text: "`apple`, `cherry` и `mango`"
        why: У `apple` есть `app=shop`, но нет `env=test`.
      - text: Все четыре
        why: Запятая означает «и». Одной метки из двух недостаточно.
    explanation: Селектор выбирает объекты, у которых есть все его метки. Другие метки у них тоже могут быть.

  - id: count-containers
    kind: number
    prompt: |
      Сколько контейнеров в поде с таким `spec`?

      ```yaml
      spec:
        containers:
        - name: web
          image: nginx:1.27
          env:
          - name: MODE
            value: test
          - name: COLOR
            value: green
        - image: redis:7.4
          name: cache
      ```
    answer: 2
    explanation: >-
      В списке `containers` два элемента: `web` и `cache`. Два других дефиса вложены в `env`, то есть это переменные
      окружения контейнера `web`. Элемент не обязан начинаться с `name`.

  - id: unknown-field
    kind: output
    prompt: Как исправить этот манифест?
    output: |
      $ cat wiki.yaml
      apiVersion: v1
      kind: Pod
      metadata:
        name: wiki
      labels:
        team: sales
      spec:
        containers:
        - name: web
          image: nginx:1.27
      $ kubectl apply -f wiki.yaml
      Error from server (BadRequest): error when creating "wiki.yaml": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "labels"
    options:
      - text: Сдвинуть `labels` и следующую строку ещё на два пробела вправо.
        correct: true
      - text: Переименовать `labels` в `label`.
        why: Имя верное, но поле стоит не на своём месте.
      - text: Поставить дефис перед `team`.
        why: Получится список, а метки — не список.
      - text: Перенести `labels` и следующую строку в конец файла.
        why: Порядок полей не важен. К чему относится поле, определяет отступ.
    explanation: >-
      Метки должны быть в `metadata.labels`. Здесь у `labels` нет отступа, поэтому это поле самого пода, а такого поля у
      пода нет.

  - id: dry-run
    kind: one
    prompt: Что появится после выполнения `kubectl run blog --image=nginx:1.27 --dry-run=client -o yaml > blog.yaml`?
    options:
      - text: Файл с манифестом, но не под
        correct: true
      - text: Файл с манифестом и работающий под
        why: С `--dry-run=client` kubectl не создаёт под.
      - text: Под, который ждёт, пока вы примените файл
        why: В кластере ничего не создано, поэтому в `kubectl get pods` его не будет.
      - text: Файл с логом пода, который отработал один раз
        why: Ни один контейнер не запускался. `-o yaml` выводит манифест.
    explanation: >-
      Так можно быстро получить заготовку манифеста. Отредактируйте файл, а затем создайте под командой
      `kubectl apply -f blog.yaml`.

  - id: vim-keys
    kind: order
    prompt: Вы хотите изменить Service командой `kubectl edit`, которая открывает vim. Расставьте шаги по порядку.
    items:
      - Выполнить `kubectl edit service web`
      - Нажать `i`
      - Ввести новое значение
      - Нажать Esc
      - Ввести `:wq` и нажать Enter
    explanation: >-
      vim запускается в обычном режиме. `i` включает режим вставки, а Esc выключает его. `:wq` сохраняет файл и
      закрывает редактор, после чего kubectl применяет изменение. Чтобы выйти без изменений, введите `:q!`.

  - id: scale
    kind: command
    prompt: >-
      Deployment `cart` находится в текущем пространстве имён. Измените число его реплик на 4, не открывая редактор.
    commands:
      - kubectl scale deployment cart --replicas=4
    explanation: >-
      `kubectl scale deployment cart --replicas=4` меняет желаемое число реплик. После этого Kubernetes создаёт или
      удаляет поды, пока их не станет четыре.

  - id: deleted-pod
    kind: several
    prompt: >-
      У Deployment `web` 3 реплики, и Service `web` выбирает его поды. Через `kubectl exec` вы создаёте файл в одном из
      подов, а затем удаляете этот под. Что будет верно через минуту?
    options:
      - text: У Deployment снова три пода.
        correct: true
        why: Deployment заменяет недостающий под.
      - text: Service направляет запросы и новому поду.
        correct: true
        why: У нового пода метки из шаблона, поэтому селектор Service его находит.
      - text: У нового пода то же имя, что у удалённого.
        why: Каждый под Deployment получает новое имя со случайным окончанием.
      - text: В новом поде есть ваш файл.
        why: Новый контейнер запускается из образа, а ваш файл был только в старом контейнере.
      - text: У Service новый IP-адрес.
        why: Поды меняются, а имя и адрес Service остаются прежними.
    explanation: >-
      Поды заменяются, и от старого пода ничего не остаётся. Deployment и Service сохраняются, поэтому клиенты могут и
      дальше обращаться по тому же имени.

  - id: find-a-field
    kind: one
    prompt: >-
      Вы забыли, как называется поле контейнера. Какая команда перечислит все поля, которые могут быть у контейнера?
    options:
      - text: "`kubectl explain pod.spec.containers`"
        correct: true
      - text: "`kubectl describe pod.spec.containers`"
        why: "`describe` показывает сведения о существующих объектах. Путь эта команда не принимает."
      - text: "`kubectl get pod web -o yaml`"
        why: Так видны поля, заданные в одном поде, но не остальные поля, которые можно задать.
      - text: "`kubectl run --help`"
        why: Так выводятся флаги команды. Для большинства полей флагов нет.
    explanation: >-
      `kubectl explain` принимает вид объекта и путь и описывает каждое поле на этом уровне. Сведения берутся из
      кластера, поэтому интернет не нужен.
