# translates: 74f29ac6
format: 1
course: basics
title: Входной тест
competencies: [workloads]
questions:
  - id: expose
    kind: command
    skips: [basics]
    prompt: >-
      Поды Deployment `cart` в текущем пространстве имён слушают порт 9000. Командой `kubectl expose` создайте для них
      Service типа ClusterIP с именем `cart-web`. Клиенты должны подключаться к нему по порту 80.
    commands:
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --protocol=TCP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP --protocol=TCP
    explanation: >-
      Нужна команда `kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000`. Клиенты подключаются
      к `--port`, а поды слушают `--target-port`.

  - id: everyday-commands
    kind: several
    skips: [basics]
    prompt: Какие из этих утверждений верны?
    options:
      - text: "`kubectl get pods -l app=web,env=test` выводит только поды с обеими метками."
        correct: true
      - text: "`kubectl explain pod.spec` перечисляет поля, даже если в кластере нет подов."
        correct: true
      - text: После `kubectl set image` для Deployment у его подов новые имена.
        correct: true
      - text: "`kubectl run` с `--dry-run=client -o yaml` создаёт под и выводит его манифест."
        why: Команда только выводит манифест.
      - text: "`kubectl logs web` найдёт под `web` в любом пространстве имён, если под с таким именем один."
        why: Без `-n` kubectl ищет только в текущем пространстве имён.
    explanation: >-
      Запятая в селекторе означает «и». `explain` описывает вид объектов, а не конкретный объект. Когда меняется шаблон,
      Deployment заменяет свои поды.

  - id: job-under-quota
    kind: number
    skips: [workloads, quotas]
    prompt: >-
      В пустом пространстве имён есть ResourceQuota с `requests.cpu: 1` и LimitRange, где `defaultRequest` для CPU равен
      `300m`. Вы создаёте Job с `completions: 10` и `parallelism: 5`; у его единственного контейнера ресурсы не заданы.
      Каждый под работает 7 минут и завершается успешно. Через сколько минут завершится Job, если пренебречь всеми
      задержками между подами?
    answer: 28
    unit: мин
    explanation: >-
      LimitRange задаёт каждому поду запрос 300m, поэтому квота допускает три пода одновременно. Завершённые поды в ней
      не учитываются. Для десяти завершений нужны четыре захода по 7 минут.

  - id: sidecar-and-logs
    kind: several
    skips: [logs, multi-container]
    prompt: >-
      В `initContainers` пода сначала идёт `proxy` с `restartPolicy: Always`, затем `migrate`. Контейнер `app` падал три
      раза, а сейчас работает. Какие утверждения верны?
    options:
      - text: Пока выполнялся `migrate`, `proxy` работал.
        correct: true
      - text: "`kubectl logs` с `-c migrate` по-прежнему показывает вывод `migrate`."
        correct: true
      - text: Перед каждым перезапуском `app` заново выполнялся `migrate`.
        why: При перезапуске одного контейнера init-контейнеры заново не выполняются.
      - text: "`kubectl logs` с `-c app --previous` показывает все три падения."
        why: Выводится только запуск, предшествующий текущему.
      - text: "`kubectl logs` с `-c app` показывает и то, что `app` пишет в файл `/var/log/app.log`."
        why: В логе контейнера есть только его стандартный вывод и стандартный поток ошибок.
    explanation: >-
      Init-контейнер с `restartPolicy: Always` — это сайдкар: он запускается в свою очередь и продолжает работать. У
      каждого запуска каждого контейнера свой лог, который можно прочитать и после завершения контейнера.

  - id: changed-settings
    kind: several
    skips: [configmaps, secrets]
    prompt: Работающий под использует ConfigMap и Secret. Какие утверждения верны?
    options:
      - text: Если ConfigMap смонтирован как каталог, изменённое значение попадёт в файл без перезапуска.
        correct: true
      - text: Значение, записанное в `stringData` у Secret, хранится в `data` в кодировке base64.
        correct: true
      - text: Если ключ ConfigMap смонтирован через `subPath`, изменённое значение попадёт в файл без перезапуска.
        why: Файл, смонтированный через `subPath`, не обновляется.
      - text: Переменная из `envFrom` получит изменённое значение в течение нескольких минут.
        why: Переменные окружения задаются только при запуске контейнера.
      - text: Читая переменную из `secretKeyRef`, программа должна декодировать base64.
        why: Контейнер получает уже декодированное значение.
    explanation: >-
      Обновляются только файлы в смонтированном каталоге. В base64 значения Secret хранит API, а контейнеры их в таком
      виде не видят.

  - id: writable-folders
    kind: several
    skips: [volumes, security-contexts]
    prompt: >-
      У пода заданы `runAsUser: 1000` и `fsGroup: 2000`, а у его контейнера — `runAsUser: 3000` и
      `readOnlyRootFilesystem: true`. Контейнер монтирует `emptyDir` в `/cache` и PVC с режимом `ReadWriteOnce` в
      `/data`. Какие утверждения верны?
    options:
      - text: Программа может создавать файлы в `/cache`.
        correct: true
      - text: Новые файлы в `/cache` принадлежат пользователю 3000 и группе 2000.
        correct: true
      - text: Другой под на том же узле может одновременно смонтировать этот PVC.
        correct: true
      - text: Файлы в `/cache` пропадают, когда контейнер падает и перезапускается.
        why: "`emptyDir` существует, пока существует его под."
      - text: Программа может создавать файлы в `/tmp`.
        why: Если в `/tmp` не смонтирован том, это часть корневой файловой системы, доступной только для чтения.
    explanation: >-
      `runAsUser` контейнера переопределяет значение пода, а `fsGroup` задаёт группу тома. Запрет записи в корневую
      файловую систему на тома не распространяется. `ReadWriteOnce` ограничивает том одним узлом, а не одним подом.

  - id: autoscaler
    kind: number
    skips: [resources, monitoring]
    prompt: >-
      У Deployment 4 пода. У их единственного контейнера задано `limits: {cpu: 0.5}` и нет `requests`.
      `kubectl top pods` показывает для каждого `400m`. Вы выполняете `kubectl autoscale` с
      `--min=2 --max=20 --cpu=30%`. На каком числе реплик остановится автомасштабирование, если общая нагрузка не
      изменится?
    answer: 11
    explanation: >-
      Контейнер с лимитом, но без запроса получает запрос, равный лимиту, здесь 500m. Цель — 30% от запроса, то есть
      150m на под. Для суммарных 1600m нужно 10,7 пода, что округляется вверх до 11.

  - id: unready-pod
    kind: several
    skips: [probes, services]
    prompt: >-
      У Service `web` в пространстве имён `shop` тип `NodePort`, `port: 80` и `targetPort: 8080`. У одного из трёх его
      подов перестаёт проходить readiness-проба, а liveness-проба по-прежнему проходит. Какие утверждения верны?
    options:
      - text: Этот под не получает новых соединений через Service, а его контейнер продолжает работать.
        correct: true
      - text: Под из другого пространства имён может обратиться к двум остальным подам по адресу `web.shop:80`.
        correct: true
      - text: После `failureThreshold` сбоев контейнер перезапускается.
        why: Контейнер перезапускают только liveness- и startup-пробы.
      - text: Startup-проба пода, если она есть, начинает выполняться снова.
        why: Startup-проба выполняется только до первого успеха после запуска контейнера.
      - text: Клиенты вне кластера могут подключиться к порту 8080 любого узла.
        why: Им нужен `nodePort`, который по умолчанию лежит в диапазоне от 30000 до 32767.
    explanation: >-
      От готовности зависит только то, использует ли Service этот под. У Service типа NodePort есть также кластерный IP
      и DNS-имя, по которым он отвечает на своём `port`.

  - id: stuck-releases
    kind: number
    skips: [rolling-updates, strategies]
    prompt: >-
      Один Service выбирает готовые поды трёх Deployment. У `stable` 18 реплик и стратегия по умолчанию. У `legacy` 5
      реплик и стратегия `Recreate`. У `canary` 2 реплики. Вы задаёте `stable` и `legacy` образ, с которым поды никогда
      не становятся готовыми. Какой процент новых соединений достанется `canary`, когда оба обновления застрянут?
    answer: 12.5
    tolerance: 0.5
    unit: "%"
    explanation: >-
      По умолчанию `maxUnavailable` равен 25% с округлением вниз, поэтому `stable` теряет 4 пода и сохраняет 14.
      `Recreate` сначала удаляет все старые поды `legacy`. Service распределяет соединения между 16 готовыми подами, и 2
      из них — канареечные.

  - id: image-with-no-shell
    kind: several
    skips: [images, debugging]
    prompt: >-
      Последняя стадия Dockerfile — `FROM scratch`. Она копирует из стадии сборки только `/server` и задаёт
      `ENTRYPOINT ["/server"]` и `CMD ["--port=80"]`. Работающий под использует этот образ с `args: ["--verbose"]`.
      Какие утверждения верны?
    options:
      - text: Контейнер выполняет `/server --verbose`, без `--port=80`.
        correct: true
      - text: "`kubectl debug` с `--image=busybox` и `--target` позволяет увидеть процесс сервера без перезапуска."
        correct: true
      - text: "`kubectl exec` может открыть в контейнере оболочку, потому что она была в стадии сборки."
        why: В образе есть только слои последней стадии.
      - text: Отладочный контейнер можно потом убрать из пода через `kubectl edit`.
        why: Эфемерный контейнер остаётся в спецификации пода, пока не удалят сам под.
      - text: >-
          Если бы в `command` была указана программа, которой нет в образе, статусом пода был бы `ImagePullBackOff`.
        why: Образ скачался бы успешно. Контейнер не смог бы запуститься и перешёл бы в `CrashLoopBackOff`.
    explanation: >-
      `args` заменяет `CMD`, а `command` — `ENTRYPOINT`. Если в образе нет оболочки, `kubectl debug` добавляет эфемерный
      контейнер с нужными утилитами.

  - id: request-from-a-pod
    kind: several
    skips: [service-accounts, auth-admission]
    prompt: >-
      Под в пространстве имён `ci` работает от имени ServiceAccount `deployer`. RoleBinding в пространстве имён `shop`
      даёт этому аккаунту ClusterRole, которая разрешает `create` для подов. Других привязок у аккаунта нет. Какие
      утверждения верны?
    options:
      - text: Для API-сервера запросы пода исходят от `system:serviceaccount:ci:deployer`.
        correct: true
      - text: Admission-плагин всё равно может отклонить под, который аккаунт создаёт в `shop`.
        correct: true
      - text: Аккаунт может создавать поды в любом пространстве имён, потому что роль — ClusterRole.
        why: RoleBinding даёт права только в своём пространстве имён.
      - text: Токен у пода есть, только если кто-то создал для аккаунта Secret.
        why: kubelet монтирует короткоживущий токен без всякого Secret.
      - text: Работающему поду можно назначить другой аккаунт, изменив `serviceAccountName`.
        why: Это поле изменить нельзя. Под придётся пересоздать.
    explanation: >-
      По смонтированному токену под аутентифицируется как свой аккаунт. Затем RBAC авторизует запрос в пространстве имён
      привязки, и только после этого выполняются admission-проверки.

  - id: ingress-and-policy
    kind: several
    skips: [ingress, network-policies]
    prompt: >-
      Ingress направляет путь `/api` с `pathType: Prefix` на порт 80 Service `api`, у которого `targetPort` равен 8080.
      Ingress-контроллер работает в другом пространстве имён. NetworkPolicy запрещает весь входящий трафик к подам
      `api`, и вы добавляете вторую политику, чтобы пропустить контроллер. Какие утверждения верны?
    options:
      - text: Вторая политика должна разрешать порт 8080, а не 80.
        correct: true
      - text: Запрос к `/api/users` доходит до подов с неизменённым путём.
        correct: true
      - text: Запрос к `/apis` тоже соответствует правилу Ingress.
        why: "`Prefix` сравнивает части пути между косыми чертами целиком."
      - text: В `from` достаточно указать `podSelector` с метками контроллера.
        why: Без `namespaceSelector` он выбирает только поды из пространства имён самой политики.
      - text: Первую политику нужно удалить, потому что у запрета приоритет.
        why: Политики только добавляют разрешённый трафик. Достаточно одной политики, которая разрешает соединение.
    explanation: >-
      Политика относится к порту самого пода, а все политики, выбирающие под, складываются. Ingress не убирает совпавший
      префикс, если не настроить перезапись пути.

  - id: helm-and-kustomize
    kind: several
    skips: [helm, kustomize]
    prompt: Одно приложение установлено с помощью Helm, а другое — с помощью Kustomize. Какие утверждения верны?
    options:
      - text: "`helm upgrade` с одним флагом `--set` и без других флагов сбрасывает значения, заданные при установке."
        correct: true
      - text: >-
          Если изменить значение в `configMapGenerator` и применить его, поды использующего его Deployment будут
          заменены.
        correct: true
      - text: После `helm rollback` с ревизии 3 на ревизию 2 `helm list` показывает ревизию 2.
        why: Откат создаёт новую ревизию, здесь 4, с содержимым старой.
      - text: "`kubectl apply -k` удаляет объект, который вы убрали из `resources`."
        why: Kustomize не запоминает, что было применено, поэтому объект остаётся.
      - text: "`kubectl kustomize` для оверлея записывает его патчи в файлы базы."
        why: Команда выводит результат и не меняет файлов.
    explanation: >-
      Обновление с новыми значениями начинается со значений чарта по умолчанию, если не добавить `--reuse-values`. В
      имени сгенерированного ConfigMap есть хеш его содержимого, поэтому новое значение меняет шаблон пода.

  - id: api-versions
    kind: several
    skips: [crds, deprecations]
    prompt: >-
      У CustomResourceDefinition группа `mail.example.com`, вид `Mailbox` и имя во множественном числе `mailboxes`.
      Обслуживаются версии `v1` и `v1beta1`, причём вторая помечена как устаревшая. Какие утверждения верны?
    options:
      - text: Определение должно называться `mailboxes.mail.example.com`.
        correct: true
      - text: Манифест `v1beta1` применяется успешно, но с предупреждением.
        correct: true
      - text: >-
          Когда `v1beta1` перестанет обслуживаться, применение такого манифеста завершится ошибкой «no matches for
          kind».
        correct: true
      - text: Объекты Mailbox, созданные как `v1beta1`, не выводятся при запросе `v1`.
        why: Все обслуживаемые версии показывают одни и те же объекты.
      - text: API-сервер отказывается создавать Mailbox, пока для него не запущен оператор.
        why: Чтобы хранить объекты, достаточно определения. Без оператора их просто никто не обрабатывает.
    explanation: >-
      Имя определения состоит из имени во множественном числе и группы. Устаревшая версия ещё работает, а удалённая —
      нет. Версии — это разные способы читать и записывать одни и те же объекты.
