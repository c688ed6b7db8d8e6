"The plan is valid, and has 2 to 5 stages of which the first is small":
  "プランが有効で、ステージが2〜5個あり、最初のステージの重みが小さい"
"Stages in the plan: {found}. The task asks for 2 to 5.":
  "プランのステージ数は{found}です。この演習では2〜5個にする必要があります。"
"The observation times total {found} s, and may total 30.":
  "観測時間の合計が{found}秒です。上限は30秒です。"
"It promotes the good release":
  "正常なリリースを昇格させる"
"It rolls back the failing release at once":
  "エラーを返すリリースをすぐにロールバックする"
"It rolls back the slow release at once":
  "遅いリリースをすぐにロールバックする"
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and got to {4}%.":
  "{1}のv2は、エラー率{2}%、p95が{3}msでステージ1を通過し、{4}%まで進みました。"
"The lab is too busy for the good release to answer as fast as it should. Check again.":
  "ラボの負荷が高く、正常なリリースが本来の速さで応答できません。もう一度チェックしてください。"
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and was promoted.":
  "{1}のv2は、エラー率{2}%、p95が{3}msでステージ1を通過し、昇格しました。"
"The plan could not be run: {1}":
  "プランを実行できませんでした: {1}"
"The rehearsal had too little traffic: {1}.":
  "リハーサルのトラフィックが足りませんでした: {1}。"
"The good release was rolled back at {1}%: {2}.":
  "正常なリリースが{1}%の時点でロールバックされました: {2}。"
