FROM busybox:1.37
COPY serve.sh /app/serve.sh
RUN adduser -D -H -u ${{ uid }} app
USER app
ENTRYPOINT sh /app/serve.sh
CMD ["hello"]
