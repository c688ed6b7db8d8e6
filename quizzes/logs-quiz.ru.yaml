# translates: ac840d82
format: 1
course: logs
title: "Тест: логи контейнеров"
competencies: [logs]
questions:
  - id: init-log
    kind: command
    prompt: >-
      У пода `shop` в текущем пространстве имён есть init-контейнер `migrate`. Выведите лог этого контейнера так, чтобы
      перед каждой строкой стояло время, которое записал Kubernetes.
    commands:
      - kubectl logs shop -c migrate --timestamps
    explanation: >-
      `kubectl logs shop -c migrate --timestamps`. Init-контейнер указывают флагом `-c`, как любой другой. Его лог можно
      читать и во время работы, и после завершения.

  - id: selector-lines
    kind: number
    prompt: >-
      У трёх подов есть метка `app=web`. В каждом по одному контейнеру, а в их логах 4, 50 и 200 строк. Сколько строк
      выведет `kubectl logs -l app=web`?
    answer: 24
    unit: строк
    explanation: >-
      С селектором kubectl показывает не больше 10 последних строк каждого лога: 4 + 10 + 10 = 24. Чтобы получить все
      254, добавьте `--tail=-1`.

  - id: one-of-three
    kind: output
    prompt: >-
      В одном из подов этого Deployment запрос завершился ошибкой и попал в лог со словом `ERROR`. Почему поиск его не
      нашёл?
    output: |
      $ kubectl logs deployment/web | grep ERROR
      Found 3 pods, using pod/web-784b9dd8f8-8g44z
    options:
      - text: Прочитан лог только одного пода.
        correct: true
      - text: Прочитаны только последние 10 строк каждого пода.
        why: Это ограничение действует с `-l`. Здесь kubectl прочитал один лог целиком.
      - text: Пропущено то, что записано в стандартный поток ошибок.
        why: В логе контейнера есть и стандартный вывод, и стандартный поток ошибок.
      - text: Прочитан лог самого Deployment, а не пода.
        why: У Deployment нет лога. Он нужен kubectl только для того, чтобы найти под.
    explanation: >-
      Если указать имя Deployment, kubectl читает лог одного из его подов и сообщает, какого. Чтобы прочитать все,
      добавьте `--all-pods` или используйте селектор с `--tail=-1`.

  - id: what-is-logged
    kind: several
    prompt: Что из этого попадает в вывод `kubectl logs` для контейнера?
    options:
      - text: То, что его главный процесс пишет в стандартный вывод
        correct: true
        why: Узел сохраняет этот поток в лог контейнера.
      - text: То, что его главный процесс пишет в стандартный поток ошибок
        correct: true
        why: Этот поток попадает в тот же лог.
      - text: То, что он пишет в обычный файл `/var/log/app.log`
        why: Kubernetes не ищет файлы логов в каталогах контейнера.
      - text: Вывод команды, запущенной в нём через `kubectl exec`
        why: Этот вывод идёт в ваш терминал.
      - text: Сообщение kubelet о том, что не удалось скачать образ
        why: Это событие, его показывает `kubectl describe pod`.
    explanation: >-
      В лог попадают стандартный вывод и стандартный поток ошибок процесса контейнера. Если программа пишет лог в файл,
      укажите ей путь `/dev/stdout` или добавьте сайдкар, который выводит этот файл.

  - id: default-container
    kind: one
    prompt: >-
      В подах Deployment есть контейнеры `proxy` и `app`, именно в таком порядке. Нужно, чтобы во всех будущих подах
      `kubectl logs POD` выбирал `app`. Где указать `kubectl.kubernetes.io/default-container: app`?
    options:
      - text: В `spec.template.metadata.annotations` у Deployment
        correct: true
      - text: В `metadata.annotations` у Deployment
        why: Аннотации самого Deployment его подам не передаются.
      - text: В `spec.template.metadata.labels` у Deployment
        why: kubectl ищет аннотацию, а не метку.
      - text: В аннотациях каждого работающего пода
        why: Для этих подов это сработает, но у тех, что их заменят, аннотации не будет.
    explanation: kubectl читает аннотацию пода, а новые поды получают аннотации из шаблона.

  - id: silent-sidecar
    kind: output
    prompt: >-
      Сайдкар `audit` выполняет `tail -F /logs/audit.log`, и в `/logs` у него смонтирован том `emptyDir`. Контейнер
      `app` тоже работает. Почему сайдкар не выводит файл?
    output: |
      $ kubectl exec shop -c app -- ls /logs
      audit.log
      $ kubectl exec shop -c audit -- ls /logs
      $ kubectl logs shop -c audit
      tail: can't open '/logs/audit.log': No such file or directory
    options:
      - text: "`app` не монтирует этот том в `/logs`."
        correct: true
      - text: Сайдкар запустился раньше, чем был создан файл.
        why: "`tail -F` повторяет попытки, а `ls` в сайдкаре уже показал бы файл."
      - text: В сайдкаре том смонтирован только для чтения.
        why: Это запретило бы сайдкару запись, но файл он бы видел.
      - text: В поде не задано `shareProcessNamespace`.
        why: Эта настройка позволяет контейнерам видеть процессы друг друга. Для общего тома она не нужна.
    explanation: >-
      Один и тот же путь в двух контейнерах — это два разных каталога, если только оба не монтируют туда один том. `app`
      пишет в каталог, который виден только ему.

  - id: follow-label
    kind: command
    prompt: >-
      Выведите целиком логи всех подов с меткой `tier=api` в текущем пространстве имён. В каждом поде один контейнер.
      Каждая строка должна начинаться с имён пода и контейнера. Не включайте слежение за новыми строками.
    commands:
      - kubectl logs -l tier=api --prefix --tail=-1
      - kubectl logs -l tier=api --all-pods --tail=-1
      - kubectl logs -l tier=api --prefix --tail=-1 --all-containers
    explanation: >-
      `kubectl logs -l tier=api --prefix --tail=-1`. Без `--tail=-1` с селектором выводятся только последние 10 строк
      каждого лога.

  - id: previous-run
    kind: command
    prompt: >-
      В поде `importer` в текущем пространстве имён один контейнер. Минуту назад он упал и был перезапущен, и в новом
      логе причины нет. Выведите весь лог того запуска, который закончился падением.
    commands:
      - kubectl logs importer --previous
      - kubectl logs importer --previous --all-containers
    explanation: >-
      `kubectl logs importer --previous`, или коротко `-p`. С каждым перезапуском начинается новый лог. `--previous`
      читает предыдущий, а более ранние недоступны.

  - id: deleted-pod
    kind: one
    prompt: >-
      После обновления Deployment заменил свой единственный под, и старого пода больше нет. Где можно прочитать его лог?
    options:
      - text: Только в копии, сохранённой в другом месте до удаления пода
        correct: true
      - text: В `kubectl logs --previous` для нового пода
        why: Так выводится предыдущий запуск контейнера в том же поде.
      - text: В `kubectl logs` для старого ReplicaSet
        why: ReplicaSet только создаёт поды для Deployment. Логов он не хранит, а подов у него не осталось.
      - text: В `kubectl events`, в течение часа
        why: События говорят о том, что Kubernetes делал с подом, а не о том, что писало приложение.
    explanation: >-
      kubelet удаляет логи пода вместе с подом. Сохраняйте всё нужное до того, как перезапустить Deployment или удалить
      под.
