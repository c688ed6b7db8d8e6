# translates: ae9769b4
format: 1
course: canary
title: "クイズ: カナリアリリース"
competencies: [strategies, rolling-updates, services]
beyond_exam: true
questions:
  - id: rolling-update-is-blind
    kind: one
    prompt: >-
      `checkout`の新しいバージョンはすぐに起動し、Probeもすべて成功しますが、支払いの5件に1件で500を返します。これを通常のローリングアップデートでリリースすると、Deploymentはどう動作しますか。
    options:
      - text: 古いPodをすべて置き換え、成功を報告する。
        correct: true
      - text: 新しいPodが500を返し始めた時点で一時停止する。
        why: ユーザーが受け取る応答を、Deploymentが見ることはありません。
      - text: "`progressDeadlineSeconds`を過ぎるとロールバックする。"
        why: ロールアウトは進行しています。仮に期限を過ぎてもConditionが設定されるだけで、ロールバックはされません。
      - text: リクエストに失敗した新しいPodが`maxUnavailable`個になると止まる。
        why: ReadyなPodは、どんな応答を返していても利用可能として数えられます。
    explanation: >-
      ローリングアップデートが見るのはPodの正常性だけです。新しいPodがReadyになれば、最後まで進みます。カナリアは、そこに欠けているもの、つまり実際の応答の確認と、リリースを止めるルールを補います。

  - id: replica-ratio
    kind: number
    prompt: >-
      メッシュはありません。1つのServiceが`checkout-v1`と`checkout-v2`の両方のPodを選択し、接続を均等に分散しています。`checkout-v1`のレプリカは20個で、この数は変えられません。`checkout-v2`が接続の20%を受けるには、レプリカがいくつ必要ですか。
    answer: 5
    unit: レプリカ
    explanation: >-
      メッシュがない場合、各バージョンの割合は、ReadyなPod全体に占める割合で決まります。25個中5個で20%です。4個では、旧バージョンの数に対しては20%ですが、全体では24個中4個、約17%にしかなりません。

  - id: scale-the-canary
    kind: command
    prompt: >-
      1つのServiceの背後で、レプリカ数の比率によるカナリアリリースを行っています。`kubectl scale`を使って、Namespace `ckad-mesh`のDeployment `checkout-v2`のレプリカ数を3にしてください。現在のNamespaceはこれとは別です。
    commands:
      - kubectl scale deployment checkout-v2 --replicas=3 -n ckad-mesh
    explanation: >-
      `kubectl scale deployment checkout-v2 --replicas=3 -n ckad-mesh`を実行します。スケールする対象はDeploymentです。Serviceにはレプリカも重みもなく、選択したReadyなPodに接続を分散するだけです。

  - id: share-is-not-pod-count
    kind: number
    prompt: >-
      メッシュ内で、ReadyなPodがサブセット`v1`に9個、サブセット`v2`に1個あります。VirtualServiceの重みは、`v1`が70、`v2`が30です。2000件のリクエストのうち、`v2`には何件届くと見込まれますか。
    answer: 600
    unit: 件
    explanation: >-
      まず重みでサブセットが選ばれ、その後にサブセット内のPodが選ばれます。2000件の30%なので600件です。200件という答えは、通常のServiceのようにPodの数で計算したものです。`v2`の1つのPodだけで600件すべてをさばく必要がある点に注意してください。

  - id: rollback-needs-no-deploy
    kind: one
    prompt: >-
      メッシュが`checkout`へのリクエストを、サブセット`v1`と`v2`に75/25で振り分けています。サブセットはそれぞれ別のDeploymentです。`v2`でリクエストが失敗し始めました。最も早く被害を止める方法はどれですか。
    options:
      - text: 重みを100と0に変更する。
        correct: true
      - text: "`checkout-v2`をゼロにスケールする。"
        why: ルートは引き続きリクエストの4分の1を`v2`に送るため、今度はそのすべてが503になります。
      - text: "`checkout-v2`に`kubectl rollout undo`を実行する。"
        why: 以前のリビジョンと新しいPodが必要です。それを待つ間も失敗は続きます。
      - text: "`checkout-v1`を10倍にスケールする。"
        why: メッシュでは、割合はPodの数では決まりません。`v2`は25%を受け続けます。
    explanation: >-
      メッシュはトラフィックの割合をPodの数から切り離すので、ロールバックはルートの変更だけで済み、デプロイは不要です。`v2`のPodはそのまま残るため、調査に使えます。

  - id: weights-are-relative
    kind: number
    prompt: >-
      独自のアドミッションポリシーがないIstio 1.30で、`v1`の重みを60、`v2`の重みを20とするルートを適用し、すべてを`v1`に送っていたルートを置き換えます。`v2`にはリクエストの何%が届くようになりますか。
    answer: 25
    unit: "%"
    explanation: >-
      重みは相対値です。60 + 20のうちの20なので、20%ではなく25%になります。0でもありません。「重みの合計は100でなければならない」という説明を見かけることがありますが、Istioは1.15から、それ以外の合計も拒否しなくなりました。このルールを守りたいチームは、ValidatingAdmissionPolicyなどを使って自分たちで強制する必要があります。

  - id: small-sample
    kind: one
    prompt: "`v1`と`v2`に90/10の振り分けを適用し、メッシュ経由でリクエストを20件送りました。20件の応答はすべて`v1`からのものでした。この結果から何が言えますか。"
    options:
      - text: ほぼ何も言えない。正常でもよくある結果なので、件数を大幅に増やす。
        correct: true
      - text: 20件中2件は必ず`v2`に届くはずなので、振り分けが効いていない。
        why: 2件というのは平均にすぎません。プロキシはリクエストごとに抽選しており、10件ごとに1件を`v2`に送るわけではありません。
      - text: 最初のリクエストによって、クライアントが`v1`に固定された。
        why: 重み付きのルートは、クライアントについて何も記憶しません。
      - text: サブセット`v2`にPodがないため、その分が`v1`に回された。
        why: そのようなフォールバックはありません。空のサブセットに振り分けられたリクエストは503になります。
    explanation: 抽選はリクエストごとに独立しています。20件連続で`v1`に届く確率は0.9の20乗で、約12%です。10%という割合を確かめるには数百件のリクエストが必要で、カナリアのエラー率を判定するにはさらに多く必要です。

  - id: testers-first
    kind: one
    prompt: >-
      テスターは本番環境で、どのリクエストでも`v2`の応答を確認できる必要があります。一方、顧客のリクエストはまだ`v2`に届いてはいけません。適切なルーティングはどれですか。
    options:
      - text: テスターが送るヘッダーでマッチさせる
        correct: true
      - text: 重みを`v2`は1、`v1`は99にする
        why: 顧客のリクエストの100件に1件が`v2`に届くうえ、テスターはめったに当たりません。
      - text: すべてのリクエストを`v2`にミラーリングする
        why: ミラー先の応答は捨てられるので、誰も確認できません。しかも、顧客のリクエストが`v2`にコピーされてしまいます。
      - text: テスターのユーザーIDでコンシステントハッシュを使う
        why: ハッシュはユーザーをPodに分散するものです。誰がどこに届くかは指定できません。
    explanation: >-
      ヘッダーマッチは、新しいバージョンに誰を送るかを決めます。重みは、どれだけのリクエストを送るかを決めます。ミラーリングは、誰もその応答に依存しない状態で、実際のリクエストを使って試す方法です。

  - id: hidden-rule
    kind: output
    prompt: "どちらのサブセットにもReadyなPodがあります。ヘッダー`x-tester: internal`が付いたリクエストはどこに届きますか。"
    output: |
      $ kubectl get virtualservice checkout -o yaml | yq .spec.http
      - route:
          - destination:
              host: checkout
              subset: v1
            weight: 90
          - destination:
              host: checkout
              subset: v2
            weight: 10
      - match:
          - headers:
              x-tester:
                exact: internal
        route:
          - destination:
              host: checkout
              subset: v2
    options:
      - text: ほかと同じく、約90%が`v1`に、10%が`v2`に届く
        correct: true
      - text: より具体的なルールが優先されるので、すべて`v2`に届く
        why: Istioは、具体的かどうかでルールに優先順位を付けません。書かれた順に評価します。
      - text: 後のルールが前のルールを上書きするので、すべて`v2`に届く
        why: 最初にマッチしたルールが使われ、それ以降のルールは評価されません。
      - text: 2つ目のルールに重みがないので、どこにも届かない
        why: 宛先が1つだけなら、重みは不要です。このルールまで到達しさえすれば、すべてがその宛先に届きます。
    explanation: 適用されるのは最初にマッチしたルールで、`match`のないルールはすべてにマッチします。ヘッダーのルールは、その後ろに隠れてしまっています。Istioは警告を出すだけで、このオブジェクトを受け付けます。ヘッダーのルールを先頭に移動してください。

  - id: order-the-rules
    kind: order
    prompt: >-
      返金は、テスターからのものも含めて、必ず`v1`で処理する必要があります。テスターからのそれ以外のリクエストは、すべて`v2`に送ります。残りは90/10で振り分けます。VirtualServiceのルールを、上から順に並べてください。
    items:
      - "パスのプレフィックスが`/refunds`: すべて`v1`へ"
      - "ヘッダーが`x-tester: internal`: すべて`v2`へ"
      - "マッチ条件なし: `v1`へ90、`v2`へ10"
    explanation: >-
      最初にマッチしたルールが適用されるので、例外は、それより優先度の低いルールの上に置きます。テスター用のルールが先頭にあると、テスターの返金が`v2`に届いてしまいます。マッチ条件のないルールは、それより下のルールをすべて隠すため、最後に置きます。

  - id: mirror-effects
    kind: several
    prompt: >-
      あるルートはすべてを`v1`に送り、さらに`v2`への`mirror`が、割合の指定なしで設定されています。どちらのバージョンも、本番のデータベースと本物のメールサーバーを使います。どのようなことが起こると考えられますか。
    options:
      - text: "`v2`にすべてのリクエストのコピーが届く。"
        correct: true
        why: 割合を指定しなければ、ミラーリングは100%をコピーします。
      - text: 1件の注文で、顧客に確認メールが2通届くことがある。
        correct: true
        why: どちらのバージョンも注文を最後まで処理し、それぞれがメールを送ります。
      - text: "`v2`が500を返しても、顧客には`v1`の応答が返る。"
        correct: true
        why: ミラー先の応答は、内容にかかわらず捨てられます。
      - text: "`v1`が500を返すと、顧客には`v2`の応答が返る。"
        why: ミラーリングはフォールバックではありません。その応答がクライアントに届くことはありません。
      - text: メッシュが`v2`によるデータベースへの書き込みを防ぐ。
        why: メッシュが捨てるのは応答だけです。リクエストを受けた`v2`が何をするかは、まったく把握していません。
    explanation: >-
      ミラー先の応答は捨てられますが、副作用は実際に起こります。何も変更しないリクエストだけをミラーリングするか、ミラー先のバージョンに専用のデータベースとメールサーバーを用意してください。

  - id: shadow-suffix
    kind: one
    prompt: >-
      ミラーリングされても安全なように、`v2`は、リクエストのHostが`-shadow`で終わる場合はカードへの課金をスキップします。このサフィックスが有効なメッシュでは、これでうまくいっていました。今回は、デフォルト設定のIstio 1.30でミラーリングします。ミラーリングの対象になった支払いはどうなりますか。
    options:
      - text: Hostにサフィックスが付かないので、二重に課金される。
        correct: true
      - text: コピーのHostには必ずサフィックスが付くので、スキップされる。
        why: それはIstio 1.27までのデフォルトです。1.28以降は、サフィックスを明示的に有効にする必要があります。
      - text: ミラーリングされるのはGETリクエストだけなので、コピーされない。
        why: ミラーリングは、ルールにマッチしたすべてのリクエストを、メソッドやボディも含めてコピーします。
      - text: プロキシが応答を捨てた時点で取り消される。
        why: 応答を捨てても、アプリケーションが行った処理は何も取り消されません。
    explanation: >-
      多くの解説には、ミラーリングされたリクエストのHostは`-shadow`で終わると書かれています。しかしIstio 1.28以降、デフォルトではそうなりません。これを前提にする前に、自分のメッシュが実際に何を送るかを確認してください。

  - id: flipping-users
    kind: number
    prompt: >-
      あるルートがリクエストを`v1`と`v2`に80/20で振り分けており、バージョンを固定する仕組みはありません。ページを1回読み込むには、リクエストが3件必要です。**両方**のバージョンから応答を受けるページの読み込みは、全体の何%ですか。
    answer: 48
    tolerance: 0.5
    unit: "%"
    explanation: >-
      3件すべてが`v1`に届く確率は0.8 × 0.8 × 0.8 = 51.2%、3件すべてが`v2`に届く確率は0.2 × 0.2 × 0.2 = 0.8%です。残りの48%では両方が混在します。ユーザーの20%が`v2`を使い、残りは一度も当たらないと考えがちですが、抽選はユーザーごとではなくリクエストごとに行われます。

  - id: hash-holds-a-pod
    kind: output
    prompt: ルートは`v1`と`v2`に50/50で振り分けており、Podはそれぞれ3つあります。DestinationRuleには、ヘッダー`x-user-id`による`consistentHash`が設定されています。応答には、バージョンとPodの名前が含まれます。それでもユーザー42が両方のバージョンに当たるのはなぜですか。
    output: |
      $ kubectl exec client -- sh -c 'for i in $(seq 40); do curl -s -H "x-user-id: 42" checkout; done' > replies
      $ jq -r .pod replies | sort | uniq -c
           15 checkout-v1-7c5fd6bbdd-8jfhm
           25 checkout-v2-fcdd645b4-69lw4
    options:
      - text: 先に重みでサブセットが抽選され、ハッシュはその中のPodを選ぶから。
        correct: true
      - text: 複数のPodが応答していることからわかるように、ハッシュが効いていないから。
        why: ハッシュは効いています。このユーザーは、各サブセットの3つのPodのうち、常に同じPodに当たっています。
      - text: ヘッダーはリクエスト1回限りのもので、ハッシュにはCookieが必要だから。
        why: 値が同じなら、何であってもハッシュの結果は同じです。Cookieでハッシュしても、やはりバージョン間を行き来します。
      - text: "`curl`のたびに新しい接続が開かれ、その接続でハッシュし直されるから。"
        why: ハッシュの対象はヘッダーの値で、これはどの接続でも同じです。
    explanation: コンシステントハッシュはユーザーをバージョンに固定する、とよく言われます。実際に固定する先は、各サブセット内の1つのPodです。サブセットの選択はそれより前の段階で、依然としてリクエストごとに抽選されます。

  - id: what-pins
    kind: several
    prompt: >-
      ブラウザーはCookieを保持し、常に`x-user-id`を送ります。一部のユーザーを`v2`に送り、しかも各ユーザーを1つのバージョンに固定したいと考えています。Podの増減や入れ替わりはありません。これを実現できる構成はどれですか。
    options:
      - text: 振り分け先ごとにバージョンのCookieを設定し、振り分けより上のルールでマッチさせる。
        correct: true
        why: 最初のリクエストは重みで抽選されます。それ以降は、すべてCookieのルールにマッチします。
      - text: 両バージョンのPodを1つの宛先にまとめ、`x-user-id`でハッシュする。
        correct: true
        why: 抽選するサブセットがないので、ハッシュだけでPodが決まります。その代わり、割合はPodの数で決まることになります。
      - text: 振り分け先ごとにバージョンのCookieを設定し、振り分けより下のルールでマッチさせる。
        why: 振り分けルールには`match`がないため、すべてのリクエストを引き受けてしまい、Cookieのルールには到達しません。
      - text: 2つのサブセットに重みで振り分け、それぞれのサブセットで`x-user-id`でハッシュする。
        why: どちらのハッシュも、重みでバージョンが抽選された後に、そのサブセットの中で働くだけです。
      - text: 2つのサブセットに重みで振り分け、ブラウザーには接続を維持させる。
        why: 同じ接続上でも、プロキシはHTTPリクエストを1件ずつ個別にルーティングします。
    explanation: >-
      ユーザーが1つのバージョンにとどまるのは、重みによる抽選が繰り返されない場合だけです。振り分けの前にユーザーが持っている情報でマッチさせるか、重みによる抽選を一切行わないかのどちらかにします。

  - id: release-order
    kind: order
    prompt: >-
      メッシュ内の通常のServiceの背後で、`v1`だけが動いています。意図したタイミングより前にユーザーが`v2`に当たらないように、カナリアリリースの手順を並べてください。
    items:
      - サブセットを定義し、すべてを`v1`にルーティングする。
      - "`v2`をデプロイし、Readyになるまで待つ。"
      - "`v2`の重みを10にする。"
      - ステージの時間だけ`v2`を観測し、基準を満たすか確認する。
      - 全トラフィックを`v2`に送る。
      - 待ち時間を置いてから、`v1`をゼロにスケールする。
    explanation: >-
      まずデプロイしたくなるところです。しかし、ルートで指定しない限り、Serviceのトラフィックは選択されたすべてのPodに届くため、`v2`はReadyになった途端にその一部を受けてしまいます。重みは毎回、判定が出てから上げます。`v1`は戻り先なので、なくすのは最後です。

  - id: only-slow
    kind: one
    prompt: |
      次のプランを実行します。最初のステージの間、`v2`は5xxを一度も返しません。応答時間の中央値は90msです。応答の95%は800ms以内に返りますが、300ms以内に返るのは80%だけです。どうなりますか。

      ```yaml
      service: checkout
      stable: v1
      canary: v2
      stages:
        - {weight: 10, observeSeconds: 120, maxErrorPercent: 1, maxP95Milliseconds: 300}
        - {weight: 50, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 300}
      rollback: {to: v1}
      cleanup: {deployment: checkout-v1, afterSeconds: 3600}
      ```
    options:
      - text: ステージは不合格となり、全トラフィックが`v1`に戻る。
        correct: true
      - text: 満たしていない基準は1つだけなので、重みが50に上がる。
        why: ステージはすべての基準を満たす必要があります。1つでも満たさなければ不合格です。
      - text: 中央値が300msを十分に下回っているので、重みが50に上がる。
        why: 上限値の対象は95パーセンタイルです。中央値では、応答の5分の1が遅いことが見えません。
      - text: 応答が速くなるまで、重みは10のままになる。
        why: ステージが不合格になると、ロールバックされます。待っていては、問題があるとわかっているリリースをユーザーに使わせ続けることになります。
    explanation: エラーが1件もなくても、問題のあるリリースはありえます。このリリースはレイテンシーの基準を満たさないので、プランの`rollback`が適用されます。エラーの上限値しかないプランなら、昇格させてしまったでしょう。

  - id: plan-duration
    kind: number
    prompt: |
      次のプランをクリーンアップも含めて最後まで実行し、すべてのステージに合格したとします。

      ```yaml
      service: checkout
      stable: v1
      canary: v2
      stages:
        - {weight: 5, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 250}
        - {weight: 25, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 250}
        - {weight: 50, observeSeconds: 600, maxErrorPercent: 1, maxP95Milliseconds: 250}
      rollback: {to: v1}
      cleanup: {deployment: checkout-v1, afterSeconds: 1800}
      ```

      `checkout-v1`がゼロにスケールされるのは、最短で開始から**何分後**ですか。
    answer: 50
    unit: 分
    explanation: >-
      ステージには少なくとも300 + 300 + 600 = 1200秒かかり、その後`v2`が昇格します。旧バージョンはさらに1800秒残されるので、合計3000秒、つまり50分です。待ち時間は昇格の時点から数えるため、30分ではありません。また、トラフィックがなくなることと削除されることは別のステップなので、20分でもありません。

  - id: what-a-controller-adds
    kind: several
    prompt: >-
      あなたのチームはIstioのカナリアリリースを手作業で行っており、FlaggerかArgo Rolloutsを導入しようとしています。コントローラーに任せられる作業はどれですか。
    options:
      - text: ステージごとにルートの重みを変更する
        correct: true
        why: 人が行うのと同じように、VirtualServiceを編集します。
      - text: メトリクスを取得し、基準を外れたらロールバックする
        correct: true
        why: これがゲートであり、誰も見ていないときでも機能します。
      - text: ユーザーが許容できるエラー率を決める
        why: コントローラーは、人が書いた上限値を適用するだけです。上限値がなければ、判断のしようがありません。
      - text: 失敗したカナリアがデータベースに書いた内容を取り消す
        why: ロールバックで戻るのはトラフィックです。データは戻りません。
      - text: メッシュのプロキシに代わってリクエストを中継する
        why: コントローラーはリクエストの経路上にはありません。メッシュを設定するだけで、ルーティングは引き続きメッシュが行います。
    explanation: >-
      これらのコントローラーが行うのは、重み、待機、確認、ロールバックからなるプランの実行です。良いプランを書くことと、ロールバックできるリリースを作ることは、引き続きあなたの仕事です。

  - id: no-healthy-upstream
    kind: output
    prompt: 90/10の振り分けを適用して以来、リクエストのおよそ10件に1件が503になり、ボディは`no healthy upstream`です。プロキシのログにはフラグ`UH`が出ています。何が問題ですか。
    output: |
      $ kubectl get destinationrule checkout -o yaml | yq .spec.subsets
      - labels:
          version: v1
        name: v1
      - labels:
          version: v2
        name: v2
      $ kubectl get pods -l app=checkout -L version
      NAME                           READY   STATUS    RESTARTS   AGE   VERSION
      checkout-v1-7c5fd6bbdd-87xfk   1/1     Running   0          5s    v1
      checkout-v2-5cdfdc8d84-8x8bm   1/1     Running   0          4s    2.0
    options:
      - text: サブセット`v2`が選択するラベルを持つPodがない。
        correct: true
      - text: 新しいアプリケーション自体が503を返している。
        why: "`UH`は、プロキシが接続を試せるPodがなかったことを示します。リクエストはアプリケーションに届いていません。"
      - text: 新しいPodのReadiness Probeが失敗している。
        why: その場合も`UH`になりますが、このPodは1/1と表示されています。
      - text: ルートが、定義されていないサブセットを指定している。
        why: サブセットが未定義の場合は、フラグが`NC`でボディが空の503になります。
    explanation: サブセットは、サブセット名やPod名ではなく、ラベルでPodを選択します。新しいPodのラベルは`version=2.0`なので、サブセット`v2`は空です。Istioはこのようなルールも受け付け、空のサブセットの割り当て分をほかに回すことはありません。

  - id: list-the-subset
    kind: command
    prompt: >-
      Service `checkout`は`app=checkout`を選択し、そのサブセット`v2`は`version=v2`を選択します。このサブセットに重みを割り当てる前に、両方のラベルを持つPodだけを一覧表示してください。現在のNamespaceと、デフォルトの出力形式を使います。
    commands:
      - kubectl get pods -l app=checkout,version=v2
      - kubectl get pods -l 'app in (checkout),version in (v2)'
    exact_output: true
    explanation: >-
      `kubectl get pods -l app=checkout,version=v2`を実行します。カンマは「かつ」を意味します。`version=v2`だけでは、別のアプリケーションのPodが表示され、空のサブセットにPodがあるように見えるおそれがあります。`-l`を2回指定しても、2つ目が1つ目を上書きするので解決になりません。

  - id: no-gate
    kind: one
    prompt: >-
      あるスクリプトは、カナリアの重みを10分間隔で1、5、25、100と上げていきます。それ以外のことは何もしません。昨夜、このスクリプトが不具合のあるリリースを100まで進めてしまいました。どの変更をしていれば防げましたか。
    options:
      - text: 各ステップでカナリアのエラーを確認し、上限を超えたら中止する。
        correct: true
      - text: 最初の重みを10分の1にして、ステップをさらにいくつか増やす。
        why: ステップを細かくすれば100に達するのは遅くなりますが、到達を止めるものはありません。
      - text: 不具合が表面化する時間を取れるよう、ステップの間隔を1時間にする。
        why: 時間をかけて意味があるのは、結果を見てリリースを止められる仕組みがある場合だけです。
      - text: 各ステップの前に、カナリアのPodがReadyであることを確認する。
        why: その程度ならローリングアップデートでも行っています。Readyでもリクエストに失敗するリリースはあります。
    explanation: >-
      重みよりも大切なのは、中止のルールです。ゲートのないカナリアは、時間をかけて全員にリリースしているだけです。

  - id: diluted-errors
    kind: number
    prompt: >-
      カナリアの重みは100のうち5で、受けたリクエストの12%が失敗します。安定版はまったく失敗しません。ゲートは**サービス全体**のエラー率を監視し、1%を超えると中止します。ゲートから見えるエラー率はいくつですか。
    answer: 0.6
    tolerance: 0.01
    unit: "%"
    explanation: >-
      5%のうちの12%は0.6%なので、ゲートはこのリリースを通してしまいます。12%に見えないのは、カナリアの異常な応答が安定版の正常な応答で薄められるからです。カナリア自身の応答を計測してください。

  - id: no-way-back
    kind: one
    prompt: >-
      `v2`を100に昇格させ、直後にDeployment `checkout-v1`を削除しました。DestinationRuleには、両方のサブセットが定義されたままです。1時間後に`v2`で不具合が見つかり、`v1`を100、`v2`を0とするルートを適用しました。ユーザーには何が返りますか。
    options:
      - text: "`v1`を再デプロイするまで、全リクエストで503"
        correct: true
      - text: Podがあるサブセットはほかにないので、`v2`の応答
        why: 重みが0の宛先には、もう一方にPodがなくても何も送られません。
      - text: Istioが空のサブセットへのルートを拒否するので、`v2`の応答
        why: Istioはこのルートを受け付けます。空のサブセットを指摘してくれるのは`istioctl analyze`だけです。
      - text: メッシュがPodを起動した後に、`v1`の応答
        why: メッシュはPodへのルーティングを行うもので、Podの作成はしません。
    explanation: >-
      ルートの変更がロールバックになるのは、旧バージョンがまだ動いている間だけです。この場合は、不具合を全面的な停止に悪化させてしまいます。昇格後に旧バージョンを残す時間をプランで決めておくのは、このためです。

  - id: apply-the-snapshot
    kind: command
    prompt: >-
      作業ディレクトリには、VirtualService `checkout`のステージごとのファイルとして、`vs-baseline.yaml`(`v1`に100)、`vs-90-10.yaml`、`vs-50-50.yaml`があります。現在のNamespaceでは50/50のステージが適用されており、`v2`でエラーが発生しています。いずれかのファイルを使って、`v2`にトラフィックがまったく流れないようにしてください。
    commands:
      - kubectl apply -f vs-baseline.yaml
      - kubectl replace -f vs-baseline.yaml
    explanation: >-
      `kubectl apply -f vs-baseline.yaml`を実行します。ステージごとにファイルがあれば、ロールバックは編集なしで、コマンド1つで済みます。VirtualServiceを削除してはいけません。ルートがなくなると、トラフィックは`v2`も含めたServiceのすべてのPodに流れます。また、VirtualServiceは履歴を持たないので、`kubectl rollout undo`は使えません。
