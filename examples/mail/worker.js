// A Cloudflare Email Worker that passes each message on to Cubilete. docs/mail.md says how to set it up.

export default {
  /**
   * @param {{from: string, to: string, raw: ReadableStream}} message
   * @param {{CUBILETE_URL: string, CUBILETE_MAIL_IN_SECRET: string}} env
   */
  async email(message, env) {
    // The envelope has the reply's token even if the headers lack it, and its empty sender marks a bounce.
    const envelope = `Return-Path: <${message.from}>\r\nX-Original-To: ${message.to}\r\n`;
    const body = new Blob([envelope, await new Response(message.raw).arrayBuffer()]);
    const headers = { authorization: `Bearer ${env.CUBILETE_MAIL_IN_SECRET}`, "content-type": "message/rfc822" };
    for (let tries = 1; ; tries++) {
      const response = await fetch(`${env.CUBILETE_URL}/v1/mail/inbound`, { method: "POST", headers, body });
      if (response.ok) return;
      const retryAfter = response.headers.get("retry-after");
      if (!retryAfter || tries === 5) throw new Error(`Cubilete answered ${response.status}`);
      await new Promise((resolve) => setTimeout(resolve, 1000 * Number(retryAfter)));
    }
  },
};
