// A Cloudflare Email Worker that passes each message on to Cubilete. docs/mail.md says how to set it up.

export default {
  /**
   * @param {{from: string, to: string, raw: ReadableStream}} message
   * @param {{CUBILETE_URL: string, CUBILETE_MAIL_IN_SECRET: string}} env
   */
  async email(message, env) {
    // The envelope has the reply's token even if the headers lack it, and its empty sender marks a bounce.
    const envelope = `Return-Path: <${message.from}>\r\nX-Original-To: ${message.to}\r\n`;
    const response = await fetch(`${env.CUBILETE_URL}/v1/mail/inbound`, {
      method: "POST",
      headers: { authorization: `Bearer ${env.CUBILETE_MAIL_IN_SECRET}`, "content-type": "message/rfc822" },
      body: new Blob([envelope, await new Response(message.raw).arrayBuffer()]),
    });
    if (!response.ok) throw new Error(`Cubilete answered ${response.status}`);
  },
};
